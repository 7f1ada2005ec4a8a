"""Copy the tutorials for JupyterLite, with a cell that installs the package: `python -m scripts.lite_notebooks DIR`."""

import json
import sys
from pathlib import Path

TUTORIALS = Path(__file__).parent.parent / "tutorials"
INSTALL = "# Run this box first: click it, and press Shift+Enter.\n%pip install -q skipbo-widget"


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    cell = {"cell_type": "code", "id": "install", "metadata": {}, "execution_count": None, "outputs": []}
    for path in TUTORIALS.glob("*.ipynb"):
        notebook = json.loads(path.read_bytes())
        notebook["cells"].insert(0, cell | {"source": INSTALL})
        notebook["metadata"]["kernelspec"] |= {"name": "python", "display_name": "Python (Pyodide)"}
        (folder / path.name).write_text(json.dumps(notebook, indent=1), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
