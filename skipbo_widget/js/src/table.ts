/** The anywidget entry point. */

import { App } from "./app";
import { kernel, type Model } from "./hosts/kernel";
import { anyTable } from "./view/shell";

export default {
  render({ model, el }: { model: Model; el: HTMLElement }): () => void {
    // A picture follows the table. It stays until Python answers, which in an exported notebook is never.
    const picture = model.get("_picture_class");
    const holder = el.appendChild(document.createElement("div"));
    const style = holder.appendChild(document.createElement("style"));
    holder.style.cssText = `display:${picture ? "none" : "contents"}`;
    const comeToLife = () => {
      holder.className = "skipbo-live";
      holder.style.display = "contents";
      // In Jupyter only the very next output is hidden: a copy of the notebook has a picture of the same class.
      const next = ".jp-OutputArea-child:has(.skipbo-live)+.jp-OutputArea-child:has(.skipbo-picture)";
      if (picture) style.textContent = `${next},.${picture}:not(.jp-OutputArea-child *){display:none!important}`;
      model.off("change:_frame", comeToLife);
    };
    model.on("change:_frame", comeToLife);
    const app = new App(holder.appendChild(document.createElement("div")), kernel(model), anyTable);
    return () => {
      model.off("change:_frame", comeToLife);
      app.close();
      holder.remove();
    };
  },
};
