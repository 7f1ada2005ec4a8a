var xt=globalThis,Dt=n=>n,et=xt.trustedTypes,Pt=et?et.createPolicy("lit-html",{createHTML:n=>n}):void 0,wt="$lit$",T=`lit$${Math.random().toFixed(9).slice(2)}$`,yt="?"+T,We=`<${yt}>`,L=document,W=()=>L.createComment(""),K=n=>n===null||typeof n!="object"&&typeof n!="function",$t=Array.isArray,zt=n=>$t(n)||typeof n?.[Symbol.iterator]=="function",vt=`[ 	
\f\r]`,q=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,It=/-->/g,Ot=/>/g,M=RegExp(`>|${vt}(?:([^\\s"'>=/]+)(${vt}*=${vt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Bt=/'/g,Ft=/"/g,jt=/^(?:script|style|textarea|title)$/i,kt=n=>(t,...e)=>({_$litType$:n,strings:t,values:e}),p=kt(1),S=kt(2),qn=kt(3),v=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),Vt=new WeakMap,H=L.createTreeWalker(L,129);function Gt(n,t){if(!$t(n)||!n.hasOwnProperty("raw"))throw Error("invalid template strings array");return Pt!==void 0?Pt.createHTML(t):t}var Ut=(n,t)=>{let e=n.length-1,o=[],s,i=t===2?"<svg>":t===3?"<math>":"",r=q;for(let l=0;l<e;l++){let a=n[l],d,u,c=-1,m=0;for(;m<a.length&&(r.lastIndex=m,u=r.exec(a),u!==null);)m=r.lastIndex,r===q?u[1]==="!--"?r=It:u[1]!==void 0?r=Ot:u[2]!==void 0?(jt.test(u[2])&&(s=RegExp("</"+u[2],"g")),r=M):u[3]!==void 0&&(r=M):r===M?u[0]===">"?(r=s??q,c=-1):u[1]===void 0?c=-2:(c=r.lastIndex-u[2].length,d=u[1],r=u[3]===void 0?M:u[3]==='"'?Ft:Bt):r===Ft||r===Bt?r=M:r===It||r===Ot?r=q:(r=M,s=void 0);let f=r===M&&n[l+1].startsWith("/>")?" ":"";i+=r===q?a+We:c>=0?(o.push(d),a.slice(0,c)+wt+a.slice(c)+T+f):a+T+(c===-2?l:f)}return[Gt(n,i+(n[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),o]},Y=class n{constructor({strings:t,_$litType$:e},o){let s;this.parts=[];let i=0,r=0,l=t.length-1,a=this.parts,[d,u]=Ut(t,e);if(this.el=n.createElement(d,o),H.currentNode=this.el.content,e===2||e===3){let c=this.el.content.firstChild;c.replaceWith(...c.childNodes)}for(;(s=H.nextNode())!==null&&a.length<l;){if(s.nodeType===1){if(s.hasAttributes())for(let c of s.getAttributeNames())if(c.endsWith(wt)){let m=u[r++],f=s.getAttribute(c).split(T),g=/([.?@])?(.*)/.exec(m);a.push({type:1,index:i,name:g[2],strings:f,ctor:g[1]==="."?ot:g[1]==="?"?st:g[1]==="@"?it:N}),s.removeAttribute(c)}else c.startsWith(T)&&(a.push({type:6,index:i}),s.removeAttribute(c));if(jt.test(s.tagName)){let c=s.textContent.split(T),m=c.length-1;if(m>0){s.textContent=et?et.emptyScript:"";for(let f=0;f<m;f++)s.append(c[f],W()),H.nextNode(),a.push({type:2,index:++i});s.append(c[m],W())}}}else if(s.nodeType===8)if(s.data===yt)a.push({type:2,index:i});else{let c=-1;for(;(c=s.data.indexOf(T,c+1))!==-1;)a.push({type:7,index:i}),c+=T.length-1}i++}}static createElement(t,e){let o=L.createElement("template");return o.innerHTML=t,o}};function C(n,t,e=n,o){if(t===v)return t;let s=o!==void 0?e._$Co?.[o]:e._$Cl,i=K(t)?void 0:t._$litDirective$;return s?.constructor!==i&&(s?._$AO?.(!1),i===void 0?s=void 0:(s=new i(n),s._$AT(n,e,o)),o!==void 0?(e._$Co??=[])[o]=s:e._$Cl=s),s!==void 0&&(t=C(n,s._$AS(n,t.values),s,o)),t}var nt=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:o}=this._$AD,s=(t?.creationScope??L).importNode(e,!0);H.currentNode=s;let i=H.nextNode(),r=0,l=0,a=o[0];for(;a!==void 0;){if(r===a.index){let d;a.type===2?d=new I(i,i.nextSibling,this,t):a.type===1?d=new a.ctor(i,a.name,a.strings,this,t):a.type===6&&(d=new rt(i,this,t)),this._$AV.push(d),a=o[++l]}r!==a?.index&&(i=H.nextNode(),r++)}return H.currentNode=L,s}p(t){let e=0;for(let o of this._$AV)o!==void 0&&(o.strings!==void 0?(o._$AI(t,o,e),e+=o.strings.length-2):o._$AI(t[e])),e++}},I=class n{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,o,s){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=o,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=C(this,t,e),K(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==v&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):zt(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&K(this._$AH)?this._$AA.nextSibling.data=t:this.T(L.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:o}=t,s=typeof o=="number"?this._$AC(t):(o.el===void 0&&(o.el=Y.createElement(Gt(o.h,o.h[0]),this.options)),o);if(this._$AH?._$AD===s)this._$AH.p(e);else{let i=new nt(s,this),r=i.u(this.options);i.p(e),this.T(r),this._$AH=i}}_$AC(t){let e=Vt.get(t.strings);return e===void 0&&Vt.set(t.strings,e=new Y(t)),e}k(t){$t(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,o,s=0;for(let i of t)s===e.length?e.push(o=new n(this.O(W()),this.O(W()),this,this.options)):o=e[s],o._$AI(i),s++;s<e.length&&(this._$AR(o&&o._$AB.nextSibling,s),e.length=s)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let o=Dt(t).nextSibling;Dt(t).remove(),t=o}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},N=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,o,s,i){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=e,this._$AM=s,this.options=i,o.length>2||o[0]!==""||o[1]!==""?(this._$AH=Array(o.length-1).fill(new String),this.strings=o):this._$AH=h}_$AI(t,e=this,o,s){let i=this.strings,r=!1;if(i===void 0)t=C(this,t,e,0),r=!K(t)||t!==this._$AH&&t!==v,r&&(this._$AH=t);else{let l=t,a,d;for(t=i[0],a=0;a<i.length-1;a++)d=C(this,l[o+a],e,a),d===v&&(d=this._$AH[a]),r||=!K(d)||d!==this._$AH[a],d===h?t=h:t!==h&&(t+=(d??"")+i[a+1]),this._$AH[a]=d}r&&!s&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ot=class extends N{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},st=class extends N{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},it=class extends N{constructor(t,e,o,s,i){super(t,e,o,s,i),this.type=5}_$AI(t,e=this){if((t=C(this,t,e,0)??h)===v)return;let o=this._$AH,s=t===h&&o!==h||t.capture!==o.capture||t.once!==o.once||t.passive!==o.passive,i=t!==h&&(o===h||s);s&&this.element.removeEventListener(this.name,this,o),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},rt=class{constructor(t,e,o){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=o}get _$AU(){return this._$AM._$AU}_$AI(t){C(this,t)}},qt={M:wt,P:T,A:yt,C:1,L:Ut,R:nt,D:zt,V:C,I,H:N,N:st,U:it,B:ot,F:rt},Ke=xt.litHtmlPolyfillSupport;Ke?.(Y,I),(xt.litHtmlVersions??=[]).push("3.3.3");var O=(n,t,e)=>{let o=e?.renderBefore??t,s=o._$litPart$;if(s===void 0){let i=e?.renderBefore??null;o._$litPart$=s=new I(t.insertBefore(W(),i),i,void 0,e??{})}return s._$AI(n),s};var k={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},$=n=>(...t)=>({_$litDirective$:n,values:t}),y=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,o){this._$Ct=t,this._$AM=e,this._$Ci=o}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}};var D=class extends y{constructor(t){if(super(t),this.it=h,t.type!==k.CHILD)throw Error(this.constructor.directiveName+"() can only be used in child bindings")}render(t){if(t===h||t==null)return this._t=void 0,this.it=t;if(t===v)return t;if(typeof t!="string")throw Error(this.constructor.directiveName+"() called with a non-string value");if(t===this.it)return this._t;this.it=t;let e=[t];return e.raw=e,this._t={_$litType$:this.constructor.resultType,strings:e,values:[]}}};D.directiveName="unsafeHTML",D.resultType=1;var A=$(D);var Q=class extends D{};Q.directiveName="unsafeSVG",Q.resultType=2;var Wt=$(Q);var Ye={},at=$(class extends y{constructor(){super(...arguments),this.ot=Ye}render(n,t){return t()}update(n,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((o,s)=>o===this.ot[s]))return v}else if(this.ot===t)return v;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}});var B="ABCD";var F=n=>n==="W"?"wild":n.replace("wild-","wild as "),At=n=>`${n} card${n===1?"":"s"}`,Kt=n=>n.map(F).join(", "),Yt=(n,t)=>`${n.prefix}hand ${F(t)}`,Qt=n=>`${n.prefix}hand: ${At(n.handSize)}, face down`,Xt=(n,t)=>`${n} pile: ${At(t)}`;function Tt(n){let t=n.stockTop?`${F(n.stockTop)} on top, ${At(n.stockSize)} left`:"empty";return`${n.prefix}stock: ${t}`}function Jt(n,[t,...e]){return`${n}: ${t?`${F(t)} on top`:"empty"}${e.length?`, then ${Kt(e)}`:""}`}function Zt(n,{cards:[t],height:e}){return`${n}: ${t?`shows ${F(t)}`:"empty"}, needs ${e+1}`}function te(n,t){if(!n)return"";let e=t.length?`It can go on ${t.join(", ")}`:"No pile can take it";return`Picked ${F(n.card)}. ${e}.`}function ee(n,{board:t,events:e}){let s=t.seats.filter((l,a)=>l.stockSize!==n.board.seats[a]?.stockSize).map(Tt),i=t.seats[t.seat],r=t.turn===t.seat&&n.board.turn!==t.turn;if(i?.hand&&(r||e.some(l=>l.to==="hand"))){let l=t.builds.map(a=>a.height+1).join(", ");s.push(`Your hand: ${Kt(i.hand)||"empty"}`,`The building piles need ${l}`)}return s.map(l=>`${l}.`).join(" ")}function E(n){let t=n instanceof Element?n:null,e=t?.closest("[data-place]")?.dataset;if(!e?.place)return null;let o=t?.closest("[data-buried]")?.dataset.buried;return{place:e.place,key:e.key??e.place,card:o??e.card??"",buried:o}}var Xe=100,Je=n=>/(?:^| )(?:build|discard) [A-D]$/.test(n),lt=class{picked=null;#e=null;#n;constructor(t){this.#n=t}get targets(){let{picked:t}=this;return t&&!t.buried&&this.#n.frame.targets[t.place]||[]}get preview(){let[t,{picked:e}]=[this.#e,this],s=e&&!e.buried&&t!==null&&t!==e.place?this.#n.details.previews[e.place]?.[t]:void 0;if(!s||!this.picked)return null;let[i,r,l]=s,[,a="",d=""]=this.#n.details.rules.find(c=>c[0]===r)??[],u=`${i?"You can play":"You cannot play"} ${this.picked.place} to ${t}`;return{tone:i?"legal":"illegal",heading:u,text:l,rule:{id:r,title:a,origin:d},places:[],alternatives:[]}}choose(t){if(!t)return;let{picked:e}=this;this.#n.host.isRecorded&&!this.#n.frame.can.move?this.#o():e?.key===t.key?this.pick(null):e&&Je(t.place)?this.drop(t.place):t.place==="draw"||t.place==="completed"?this.#a(t.place,"hand"):this.pick(t.card?t:null)}pick(t){this.picked=t,this.#e=null,this.#n.announcement=te(t,this.targets),this.#n.draw()}aimAt(t){!this.picked||t===this.#e||(this.#e=t,this.#n.draw())}drop(t){let{picked:e}=this;e&&this.#a(e.buried?`${e.place} ${e.buried}`:e.place,t)}refresh(t){let{frame:e}=this.#n;if(this.picked&&e.revision!==t.revision){let o=e.board.seat===t.board.seat&&e.step===t.step+1,s=e.events.some(i=>[i.from,i.to].includes(this.picked?.place??""));(!o||s||this.picked.key!==this.picked.place)&&(this.picked=this.#t(e,o))}}#o(){this.#n.notice="On this page you can move cards only while a task is open.",this.#n.draw()}#t(t,e){let{picked:o}=this,s=t.board.seats[t.board.seat]?.hand?.indexOf(o?.card??"")??-1;return o?.place.startsWith("hand ")&&e&&s>=0?{...o,key:`hand#${s}`}:null}#a(t,e){this.#n.send({do:"play",source:t,target:e}),this.picked=this.#e=null,setTimeout(()=>this.#n.link.isIdle||this.#n.draw(),Xe)}};var St={mine:4,alone:4,crowded:3};function V(n,t=!1){return p`<svg class="card" viewBox="0 0 100 140" aria-hidden="true" data-buried=${t?n:h}>${S`<use href="#card-${n}"/>`}</svg>`}function X(n,t,e){let{place:o,key:s=o,tabStop:i=!0}=t,{picker:r,frame:l}=n,a=n.host.isRecorded&&!l.can.move?null:t.card,d=r.targets.includes(o),{places:u,alternatives:c,tone:m}=l.status,f=c.includes(o)?"advice":h,g=l.coach.hint?.card===o?"advice":u.includes(o)?m:f;return p`<button class="card-place" data-place=${o} data-key=${s} data-card=${a??h}
    data-mark=${r.picked?h:g} ?data-target=${d} tabindex=${i?0:-1}
    aria-label="${t.label}${d?", can take the picked card":""}"
    aria-pressed=${r.picked?.key===s}>${e}</button>`}var _t=n=>n?p`<span class="count" aria-hidden="true">${n}</span>`:h;function Et(n,t,e=!1){let o=[...n,...e?["back"]:[]].reverse();return p`<span class="stack" ?data-thick=${(t??0)>2}>${o.map(s=>V(s))}${_t(t)}</span>`}var ct=(n,t,e)=>p`<div class="spot ${e}"><span class="label" aria-hidden="true">${n}</span>${t}</div>`;function Ze(n,t,e,o,s){let i=t.discards[e]??[],r=`${t.prefix}discard ${B[e]}`,l=i.slice(0,o).reverse(),a=(g,b)=>!n.frame.isGame&&b<l.length-1&&g!==i[0],d=i.length>o,u=p`<span class="fan">${l.map((g,b)=>V(g,a(g,b)))}${_t(d?i.length:null)}</span>`,c={place:r,label:Jt(r,i),card:i[0],tabStop:s},m=d?p`<span class="whole-pile" aria-hidden="true">top${i.map(g=>p`<b>${g==="W"?"\u2605":g}</b>`)}</span>`:h,f=t.prefix?B[e]:p`<span class="wordy">discard </span>${B[e]}`;return ct(f,p`${X(n,c,u)}${m}`,"discard")}function ne(n,t,e,o){let s={place:`${t.prefix}stock`,label:Tt(t),card:t.stockTop,tabStop:o},i=Et(t.stockTop?[t.stockTop]:[],t.stockSize,t.stockSize>1);return p`<div class="piles" style="--fan:${e}">${ct("stock",X(n,s,i),"stock")}${t.discards.map((r,l)=>Ze(n,t,l,e,o))}</div>`}function oe(n,t,e){let o=`${t.prefix}hand`;return t.hand?p`<div class="hand" data-area=${o}>${t.hand.map((s,i)=>{let r={place:`${o} ${s}`,key:`${o}#${i}`,label:Yt(t,s),card:s};return X(n,{...r,tabStop:e},V(s))})}</div>`:p`<div class="hand face-down" data-area=${o} role="img" aria-label=${Qt(t)}>${Array.from({length:t.handSize},()=>V("back"))}${_t(t.handSize)}</div>`}function se(n,t,e){let{board:o,scores:s}=n.frame,i=t===o.seat&&!e.bot&&(n.frame.isGame||e.name==="You"),r=o.winners.includes(t)?"winner":o.turn===t?i?"your turn":"to move":"",l=[t===o.partner&&"partner",e.bot&&"bot",s&&`${s[t]} pts`];return p`<div class="who"><bdi class="name" title=${e.name}>${e.name}</bdi>
    <span class="notes">${l.filter(Boolean).join(" \xB7 ")}</span><span class="pill">${r||h}</span></div>`}function tn(n,t,e){let{board:o,can:s,status:i,scores:r,isGame:l,coach:a}=n.frame,d=s.move&&(o.turn===t||t===o.partner&&o.turn===o.seat),u=o.seats.length>2?St.crowded:St.alone,c=()=>p`<div class="seat rival" role="group" aria-label=${e.name} ?data-turn=${o.turn===t}
    ?data-partner=${t===o.partner}>
    ${se(n,t,e)}${ne(n,e,u,d)}${oe(n,e,d)}</div>`,m=[...i.places,...i.alternatives,n.picker.picked?.key,a.hint?.card].filter(g=>g?.startsWith(e.prefix)),f=[e,m,m.length&&[i.tone,!n.picker.picked],o.turn===t,o.winners,o.partner];return at([JSON.stringify([f,d,s.move&&n.host.isRecorded,u,r,l])],c)}function en(n){let{builds:t,draw:e,completed:o}=n.frame.board,s=(r,l)=>{let a={place:r,label:Xt(r,l),tabStop:!1};return ct(r,X(n,a,Et([],l,l>0)),r)},i=(r,l)=>{let a=`build ${B[l]}`,d={place:a,label:Zt(a,r),card:r.cards[0]},u=p`<b>${B[l]}</b> needs ${r.height+1}`;return ct(u,X(n,d,Et(r.cards,null)),"build")};return p`<div class="centre" role="group" aria-label="Shared piles">
    ${s("draw",e)}<div class="builds">${t.map(i)}</div>${s("completed",o)}</div>`}function nn(n,t){let{board:e,can:o,botIsDue:s,isGame:i,summary:r}=n.frame,l=(a,d,u=!0)=>p`<button class="felt-button" data-action=${a} ?data-next=${u} @click=${()=>n.send(a)}>${d}</button>`;return e.curtain?p`<div class="curtain"><p>Pass the screen to <bdi>${t.name}</bdi>.</p>${l("unveil","Show the hand")}</div>`:o.pass?l("pass","Pass"):s?l("skip-bots","Skip ahead",!1):o.return?l("return",i?"Back to the game":"Back to the lesson",!1):r?.next&&n.summaryClosed?l("next-round","Next round"):h}function on(n){let{summary:t,coach:e}=n.frame;if(!t||n.summaryClosed)return h;let o=()=>{n.summaryClosed=!0,n.draw()},s=p`<table><tr><th>Player</th><th>This round</th><th>Total</th></tr>${t.rows.map(([l,a,d])=>p`<tr><th scope="row">${l}</th><td>${a?`+${a}`:"\u2013"}</td><td>${d}</td></tr>`)}</table>`,i=p`<button data-action="review" @click=${()=>n.send("review")}>Review</button>`,r=p`<button class="primary" data-action="next-round" data-next @click=${()=>n.send("next-round")}>Next round</button>`;return p`<div class="summary panel" role="group" aria-label="Result">
    <button class="close" aria-label="Hide the result" @click=${o}>✕</button>
    <p class="heading">${t.heading}</p><p>${t.text}</p>${t.rows.length?s:h}
    <div class="row"><span>${t.goal}</span>${e.canReview?i:h}${t.next?r:h}</div>
  </div>`}function ie(n){let{board:t}=n.frame,{picker:e}=n,o=t.seats[t.seat],s=t.seats.slice(1).map((r,l)=>(t.seat+1+l)%t.seats.length),i=r=>e.aimAt(E(r.target)?.place??null);return p`<div class="board" data-seats=${t.seats.length}
    @click=${r=>e.choose(E(r.target))} @pointerover=${i} @focusin=${i}>
    <div class="felt">
      <div class="rivals">${s.map(r=>tn(n,r,t.seats[r]))}</div>
      ${en(n)}
      <div class="seat mine" role="group" aria-label="${o.name}, the seat in view">
        ${se(n,t.seat,o)}${ne(n,o,St.mine,!0)}${oe(n,o,!0)}
        <div class="prompt">${nn(n,o)}</div>
      </div>
    </div>${on(n)}</div>`}var _={Slow:2600,Normal:1200,Fast:400,Instant:0},re="skipbo-widget-speed",sn=30,dt=class{speed="Normal";#e=!1;#n=!1;#o;#t;constructor(t){this.#t=t;try{let e=localStorage.getItem(re)??"";e in _&&(this.speed=e)}catch{}}get isRunning(){return this.#e||this.#t.frame.botIsDue&&!this.#n}setSpeed(t){this.speed=t;try{localStorage.setItem(re,t)}catch{}this.schedule()}toggle(){let t=!this.isRunning;this.#n=!t&&this.#t.frame.botIsDue,this.#e=t&&!this.#t.frame.botIsDue&&this.#t.frame.can.forward,this.stop(),this.isRunning&&this.#i(),this.#t.draw()}interrupt(){this.#e=!1,this.schedule()}schedule(){let{frame:t}=this.#t;this.stop();let e=t.story.some(o=>o.kind!=="prose"&&o.canSkip);this.#e&&=t.can.forward&&!e,this.#n&&=t.botIsDue,t.coach.reviewed?this.#o=setTimeout(()=>this.#i("review-more")):this.isRunning&&(this.#o=setTimeout(()=>this.#i(),this.#a(t)))}stop(){clearTimeout(this.#o)}#a(t){let e=t.story.reduce((i,r)=>i+("html"in r?r.html.length:0),0),o=_[this.speed]/_.Normal;return o*(t.coach.reason.length+(this.#e?e:0))*sn+(this.#e?100+o*2e3:_[this.speed])}#i(t=this.#e?"autoplay":"bot"){this.#t.link.isIdle&&this.#t.link.send({do:t,revision:this.#t.frame.revision})}};var rn=340,Rt=70;function Mt(n,t,e){let o=document.createElement("div"),s=n.find(".sky");O(V(t),o);let i=s.getBoundingClientRect();return o.style.cssText=`left:${e.left-i.left}px;top:${e.top-i.top}px;width:${e.width}px`,s.appendChild(o)}function z(n,t){let e=CSS.escape(t),o=n.find(`[data-place="${e}"], [data-area="${e}"]`)??n.find(`[data-area="${CSS.escape(t.replace(/ \w+$/,""))}"]`);return[...o?.querySelectorAll(".card")??[]].at(-1)??o?.firstElementChild??o}function ae(n,t){let e=z(n,t)?.getBoundingClientRect();return e&&new DOMRect(e.left,e.top,Math.min(e.width,70),e.height)}var le=new WeakMap,an=matchMedia("(prefers-reduced-motion: reduce)"),ce=(n,t,e)=>new DOMRect(n.x+t,n.y+e,n.width,n.height);function de(n,t){let e=n.find(".sky").getBoundingClientRect(),o=t?.[0]&&le.get(n)?.get(t[0].from),s=n.find(".sky .dropped")?.getBoundingClientRect()??(o&&ce(o,e.x,e.y)),i=[...n.root.querySelectorAll(".hand button")].reverse(),r=d=>ce(d.getBoundingClientRect(),-e.x,-e.y);if(le.set(n,new Map(i.map(d=>[d.dataset.place??"",r(d)]))),!t)return;for(let d of n.root.querySelectorAll(".sky > :not(.dragged)"))d.remove();let l=an.matches?0:Math.min(rn,_[n.pacer.speed]*.6),a=0;for(let d of l?t:[]){let u=d.kind==="move"&&s||ae(n,d.from),c=ae(n,d.to);u&&c&&(a=ln(n,d,u,c,a,l))}}function ln(n,t,e,o,s,i){let r=Math.min(t.cards,5),l=`translate(${o.left-e.left}px,${o.top-e.top}px) scale(${o.width/e.width})`,a=t.kind==="complete"?i:0;for(let u=0;u<r;u++){let c=Mt(n,t.card,e);c.style.opacity="0",a&&c.animate({opacity:[1,1]},{delay:s,duration:a+u*Rt});let m={delay:s+a+u*Rt,duration:i,easing:"ease-in-out"};c.animate({transform:["none",l],opacity:[1,1]},m).onfinish=()=>c.remove()}let d=z(n,t.to);return t.kind==="move"&&d?.matches(".card")&&d.animate({opacity:[0,0]},s+i),s+a+i+(r-1)*Rt}var cn=24;function Ht(n){let t=n.find(".arrows"),e=n.frame.coach.hint?.arrows??[];if(!e.length&&!t.childElementCount)return;let o=t.getBoundingClientRect(),s=l=>{let{left:a,top:d,width:u,height:c}=z(n,l)?.getBoundingClientRect()??o;return[a+u/2-o.left,d+c/2-o.top]},i=new Map;for(let[l,[a,d]]of e.entries()){let u=i.get(a+d)??{from:a,to:d,numbers:[]};u.numbers.push(l+1),i.set(a+d,u)}let r=[...i.values()].map(({from:l,to:a,numbers:d})=>{let[[u,c],[m,f]]=[s(l),s(a)],[g,b]=[Math.atan2(f-c,m-u),Math.hypot(m-u,f-c)-cn],w=Math.min(b-26,62),[x,tt]=[u+w*Math.cos(g),c+w*Math.sin(g)],Ue=d.map(qe=>`${qe}.`).join(""),Nt=9+11*d.length;return[S`<path transform="translate(${u} ${c})rotate(${g*180/Math.PI})" d="M34-2.5H${b-14}v-6l14 8.5-14 8.5v-6H34z"/>`,S`<rect x=${x-Nt/2} y=${tt-10} width=${Nt} height="20" rx="10"/><text x=${x} y=${tt+4}>${Ue}</text>`]});O(S`${r.map(([l])=>l)}${r.map(([,l])=>l)}`,t)}var dn=["easy","medium","hard"],pt=(n,t,e,o=!1)=>p`<button data-action=${t} class=${o?"primary":h} ?data-next=${o}
    @click=${()=>n.send(t)}>${e}</button>`;function Lt({frame:{coach:n}}){return!!(n.warning||n.hint||n.reason||n.reviewed)}function pe(n){let{warning:t,hint:e,reason:o,reviewed:s}=n.frame.coach,i=(r,l,a=[])=>p`<div class="task coach"><p><b>${r}</b> ${l}</p>${a.length?p`<div class="row">${a}</div>`:h}</div>`;if(s){let r=p`<progress aria-label="Moves reviewed" value=${s[0]} max=${s[1]}></progress>`;return i("Reviewing\u2026",r)}if(t){let r=[pt(n,"rethink","Rethink",!0),pt(n,"hint","Hint")];return i("Wait!",t,[...r,pt(n,"play-anyway","Play anyway")])}return e?i("Hint:",e.text,e.more?[pt(n,"hint",e.more)]:[]):o?i("Why?",o):h}function ue(n){let{coach:t,step:e}=n.frame;if(!t.chart)return h;let{svg:o,steps:s}=t.chart,i=r=>{let{left:l,width:a}=r.currentTarget.getBoundingClientRect();n.send({do:"chart",step:Math.round((r.clientX-l)/a*s)})};return p`<div class="chart" style="--at:${Math.min(1,e/s)}" @click=${i}>${A(o)}</div>`}function he(n,t){let{coach:e}=n.frame,[o,...s]=n.details.odds,i=(a,d)=>p`<label><input type="checkbox" name=${a} ?data-first=${a==="tutor"} .checked=${e[a]}
      @change=${u=>n.send({do:a,on:u.target.checked})}> ${d}</label>`,r=a=>p`<button data-action="practice" @click=${()=>P(n,t,{do:"practice",difficulty:a})}>${a}</button>`,l=p`<button data-action="review" @click=${()=>P(n,t,{do:"review"})}>Review this round</button>`;return p`<div class="coach-panel">
    ${i("tutor","Tutor: warn me before a clear mistake")}${i("reasons","Show the reason for each bot move")}
    <p class="heading">Practice</p><div class="row">Five new puzzles: ${dn.map(r)}</div>
    <p class="heading">Review</p><div>${e.canReview?l:"When a round is over, the coach can go through it with you."}</div>
    ${o?p`<p class="heading">Odds for your next draw</p><p>${o}</p><ol>${s.map(a=>p`<li>${a}</li>`)}</ol>`:h}</div>`}var me=[["1 to 5","Pick a hand card, counting from the left"],["S","Pick the stock card"],["A to D","Put the picked card on that building pile"],["Shift + A to D","Put the picked card on that discard pile, or pick the pile's top card"],["T","Pick your partner's piles, one after another"],["Esc","Put the card back, or close a panel"],["Arrows, Enter","Go from pile to pile, and pick or put. Off the piles, \u2190 and \u2192 step"],["[ and ]","Step back and forward"],["Home, End","Go to the first or the last step"],["N","Go on: pass, show the hand, skip a bot's turn, next round, back to the lesson"],["U","Undo your last move"],["P","Autoplay, or pause"],["H","Hint. Press again for more"],["R","Rules"],["?","This sheet"]],Ct={"[":"back","]":"forward",arrowleft:"back",arrowright:"forward",home:"first",end:"last",u:"undo",h:"hint",p:"autoplay",r:"rules","?":"help"},pn={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},fe=n=>n.key==="Tab"||n.key==="Enter"&&n.shiftKey;function ge(n,t){let e=o=>n.toggleAttribute("data-lm-suppress-shortcuts",!fe(o));window.addEventListener("keydown",e,{capture:!0,signal:t})}function be(n,t){fe(t)||(t.stopPropagation(),un(n,t)&&t.preventDefault())}function un(n,t){let e=t.target;if(t.key==="Escape")return n.dialog?n.closeDialog():n.picker.pick(null),!0;let o=e.matches("textarea, select, input:not([type=range])"),s=e.matches("[type=range]")&&/^(?:Arrow|Home|End)/.test(t.key),i=(t.ctrlKey||t.metaKey||t.altKey)&&!/[[\]]/.test(t.key);if(n.dialog||o||s||i)return!1;let r=pn[t.key];if(r&&e.dataset.place)return fn(n,e,r);if(r?.[1]&&e.closest(".moves"))return gn(n,e,r[1]);let l=t.key.toLowerCase(),a=mn(n,l,t);if(a){a.focus({preventScroll:!0});let u=E(a);return l==="t"?n.picker.pick(u):(n.picker.picked||!u?.place.startsWith("build"))&&n.picker.choose(u),!0}let d=hn(n,l);return d?.click(),!!d}function hn(n,t){return t==="n"?n.find("[data-next]")??n.find(".prompt button"):t in Ct?n.find(`.toolbar [data-action=${Ct[t]}]`):null}function mn(n,t,e){let{board:o,can:s}=n.frame,i=o.seats[s.move?o.turn??o.seat:o.seat]?.prefix,r=d=>n.find(`[data-key="${CSS.escape(d)}"]`),l=/^(?:Digit)?([1-5])$/.exec(e.key)??/^Digit([1-5])$/.exec(t in Ct?"":e.code);if(l)return r(`${i}hand#${Number(l[1])-1}`);if(t==="s")return r(`${i}stock`);if(/^[a-d]$/.test(t))return r(`${e.shiftKey?`${i}discard`:"build"} ${t.toUpperCase()}`);if(t!=="t")return null;let a=[...n.root.querySelectorAll("[data-partner] .piles [data-card]")];return a[(a.findIndex(d=>d.dataset.key===n.picker.picked?.key)+1)%a.length]}function fn(n,t,[e,o]){let s=t.getBoundingClientRect(),i=a=>{let d=a.getBoundingClientRect(),[u,c]=[d.left-s.left,d.top-s.top],[m,f]=[u*e+c*o,Math.abs(u*o+c*e)];return m>16?m+f*(e?6:1):Number.POSITIVE_INFINITY},r=[...n.root.querySelectorAll("[data-place]")],[l]=r.filter(a=>Number.isFinite(i(a))).sort((a,d)=>i(a)-i(d));return l?.focus(),!0}function gn(n,t,e){let o=[...n.root.querySelectorAll(".moves button")];return o[o.indexOf(t)+e]?.focus(),!0}var{I:bn}=qt,ve=n=>n;var we=n=>n.strings===void 0,xe=()=>document.createComment(""),j=(n,t,e)=>{let o=n._$AA.parentNode,s=t===void 0?n._$AB:t._$AA;if(e===void 0){let i=o.insertBefore(xe(),s),r=o.insertBefore(xe(),s);e=new bn(i,r,n,n.options)}else{let i=e._$AB.nextSibling,r=e._$AM,l=r!==n;if(l){let a;e._$AQ?.(n),e._$AM=n,e._$AP!==void 0&&(a=n._$AU)!==r._$AU&&e._$AP(a)}if(i!==s||l){let a=e._$AA;for(;a!==i;){let d=ve(a).nextSibling;ve(o).insertBefore(a,s),a=d}}}return e},R=(n,t,e=n)=>(n._$AI(t,e),n),vn={},G=(n,t=vn)=>n._$AH=t,ye=n=>n._$AH,ut=n=>{n._$AR(),n._$AA.remove()};var J=$(class extends y{constructor(n){if(super(n),n.type!==k.PROPERTY&&n.type!==k.ATTRIBUTE&&n.type!==k.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!we(n))throw Error("`live` bindings can only contain a single expression")}render(n){return n}update(n,[t]){if(t===v||t===h)return t;let e=n.element,o=n.name;if(n.type===k.PROPERTY){if(t===e[o])return v}else if(n.type===k.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(o))return v}else if(n.type===k.ATTRIBUTE&&e.getAttribute(o)===t+"")return v;return G(n),t}});var xn=["Ben","Cara","Dev","Eli","Fay","Gus"],wn=[["teams",!0,!1,"Partners, sitting opposite (4 or 6 seats)"],["partner_piles",!1,!0,"House rule: partners keep to their own piles"],["building_piles",3,4,"House rule: only three building piles"],["discard_wilds",!1,!0,"House rule: wilds cannot be discarded"],["recycle_discards",!0,!1,"House rule: recycle discards when the cards run out"]];function $e({frame:{board:n},details:{options:t,bots:e}}){return{kind:"new-game",seats:n.seats.map(({name:s,bot:i})=>({name:s,bot:i&&e.includes(i)?i:""})),rules:{...t},first:"cut"}}function ke(n,t){let{seats:e,rules:o}=t,[{bots:s},{step:i}]=[n.details,n.frame],r=c=>m=>{c(m.target),n.draw()},l=c=>{for(let m of xn)e.some(f=>f.name===m)||e.push({name:m,bot:"greedy"});e.length=c,t.first!=="cut"&&t.first>=c&&(t.first="cut")},a=(c,m,f)=>p`<option value=${c} .selected=${J(c===f)}>${m}</option>`,d=(c,m,f)=>p`<label>${m} <input type="number" name=${c} min="1" ?required=${!f} placeholder=${f}
      value=${o[c]??""} @change=${r(g=>Object.assign(o,{[c]:g.value?Number(g.value):null}))}></label>`;return p`<form @submit=${c=>{c.preventDefault(),P(n,t,{do:"new-game",seats:e,rules:o,first:t.first})}}><div class="columns"><div>
    <label>Seats <select name="seats" data-first @change=${r(c=>l(Number(c.value)))}>${[2,3,4,5,6].map(c=>a(c,c,e.length))}</select></label>
    ${e.map((c,m)=>p`<div class="row seat-row">
        <input aria-label="Name of seat ${m+1}" required .value=${J(c.name)}
          @input=${r(f=>Object.assign(c,{name:f.value}))}>
        <select aria-label="Who plays seat ${m+1}" @change=${r(f=>Object.assign(c,{bot:f.value}))}>
          ${a("","a person",c.bot)}${s.map(f=>a(f,`${f} bot`,c.bot))}</select></div>`)}
    <label>Who starts <select name="first"
      @change=${r(c=>Object.assign(t,{first:c.value==="cut"?"cut":Number(c.value)}))}>
      ${a("cut","cut for dealer",t.first)}${e.map((c,m)=>a(m,c.name,t.first))}</select></label>
    </div><div>
    ${d("stock_size","Cards in each stock","usual")}<p class="caption">10 makes a short game.</p>
    ${d("match_points","Points to win the match","")}
    ${wn.map(([c,m,f,g])=>p`<label><input type="checkbox" name=${c} ?checked=${o[c]===m}
        @change=${r(b=>Object.assign(o,{[c]:b.checked?m:f}))}> ${g}</label>`)}</div></div>
    <div class="row"><button class="primary" data-action="confirm">Deal</button>${i?p`<span class="caption">This replaces the game on the table. Save it first to keep it.</span>`:h}</div></form>`}function P(n,t,e){n.send(e,({reply:o,notice:s})=>{if(n.dialog===t){if(!o.failed)return n.closeDialog();Object.assign(t,{error:s,exists:o.exists}),n.draw()}})}function yn(n,t){return p`<p tabindex="-1" ?data-first=${!t}><b>Printed</b> rules come from the game's instruction sheet.
      <b>Inferred</b> rules fill its gaps. <b>House</b> rules were chosen for this table.</p>
    <ul class="rulebook">${n.details.rules.map(([e,o,s,i])=>p`<li tabindex="-1" data-rule=${e} ?data-first=${e===t}><b>${o}</b> <span class="origin">${s}</span><br>${i}</li>`)}</ul>`}function $n(n){return p`<p tabindex="-1" data-first>${n.host.isRecorded?"On this page, cards can be moved in exercises only. ":""}Click a card and then a pile, or drag the card there. Point at a pile first to
      see whether the card may go there, and why. Point at a deep discard pile to read all of it.</p>
    <table class="keys">${me.map(([t,e])=>p`<tr><th scope="row"><kbd>${t}</kbd></th><td>${e}</td></tr>`)}</table>`}function kn(n,t){let{isGame:e,editor:o}=n.frame,s=l=>{l.preventDefault();let a=new FormData(l.target),d=l.submitter?.dataset.action==="replace";P(n,t,{do:"save",name:a.get("name"),asLesson:a.has("lesson"),replace:d})},i=()=>n.open({kind:"save"}),r=p`<label><input type="checkbox" name="lesson" ?checked=${o!==null}>
    As a lesson: it opens at the first step, with no bots</label>`;return p`<form @submit=${s}>
    <label>File name <input name="name" data-first required value=${e?"my-game.md":"my-lesson.md"}
      @input=${t.exists?i:h}></label>${e?r:h}
    <div class="row"><button class="primary" data-action="confirm">Save</button>${t.exists?p`<button data-action="replace">Replace that file</button>`:h}</div></form>`}function An(n,t){let e=t.steps>1?`, and the ${t.steps-1} that follow it`:"";return p`<p>This deletes the move${e}, with any notes.</p><div class="row">
    <button data-first @click=${()=>n.closeDialog()}>Keep it</button>
    <button data-action="confirm" @click=${()=>P(n,t,{do:"remove"})}>Delete</button></div>`}function Tn(n,t){switch(t.kind){case"rules":return["The rules at this table",yn(n,t.rule)];case"help":return["How to play here",$n(n)];case"coach":return["Coach",he(n,t)];case"save":return["Save",kn(n,t)];case"remove":return["Delete this move?",An(n,t)];case"new-game":return["New game",ke(n,t)]}}function Ae(n){let{dialog:t}=n;if(!t)return h;let[e,o]=Tn(n,t);return p`<div class="backdrop"><div class="dialog panel" role="dialog" aria-label=${e}>
    <button class="close" aria-label="Close" @click=${()=>n.closeDialog()}>✕</button>
    <p class="heading">${e}</p><div class="body" tabindex="0">${o}</div>
    ${t.error?p`<p class="error" role="alert">${t.error}</p>`:h}</div></div>`}var Sn=7,En=400;function Te(n,t){let e=n.find(".table"),o=!1,s=r=>{o&&r.detail&&r.stopPropagation(),o=!1};e.addEventListener("click",s,{capture:!0,signal:t}),e.addEventListener("pointerdown",i,{signal:t});function i(r){let l=E(r.target);if(o=!1,!l?.card||r.button!==0||!r.isPrimary)return;let a=new AbortController,d={signal:a.signal},u=r.target.closest(l.buried?".card":".hand .card")??z(n,l.place),c,m=b=>E(n.root.elementFromPoint(b.clientX,b.clientY))?.place??null,f=b=>{if(b.pointerId!==r.pointerId)return;let[w,x]=[b.clientX-r.clientX,b.clientY-r.clientY];!c&&u&&Math.hypot(w,x)>Sn&&(c=Mt(n,l.card,u.getBoundingClientRect()),c.className="dragged",u.classList.add("lifted"),e.setPointerCapture(b.pointerId),n.picker.pick(l)),c&&(c.style.transform=`translate(${w}px,${x}px)`,n.picker.aimAt(m(b)))},g=b=>{if(b.pointerId!==r.pointerId)return;a.abort();let w=!c&&b.type==="pointerup"&&b.pointerType==="touch";if(o=w||c!==void 0,w&&n.picker.choose(l),!c)return;let x=b.type==="pointerup"?m(b):null,tt=x!==null&&n.picker.targets.includes(x);u?.classList.remove("lifted"),c.className="dropped",setTimeout(()=>c?.remove(),tt?En:0),x!==l.place&&(x&&!/(?:^| )hand \w+$/.test(x)?n.picker.drop(x):n.picker.pick(null))};window.addEventListener("pointermove",f,d),window.addEventListener("pointerup",g,d),window.addEventListener("pointercancel",g,d)}}var ht=class{health;close;#e;#n;#o=Math.random().toString(36).slice(2);#t=new Map;#a=0;#i;constructor(t,e,o){this.#e=t,this.#n=o,this.health=t.startsSlowly?"waiting":"fine";let s=t.listen(()=>this.#s(t.frame(),e),()=>this.#c());this.close=()=>{s(),clearTimeout(this.#i)}}get isIdle(){return this.#t.size===0}send(t,e){let o=`${this.#o}-${this.#a++}`;this.#t.set(o,e),this.#i??=setTimeout(()=>this.#r(this.health==="lost"?"lost":"waiting"),1500);try{this.#e.send({...t,token:o})}catch{this.#r("lost")}}#c(){this.#r("lost"),this.send({do:"hello"})}#s(t,e){let o=t.reply.token??"",s=this.#t.get(o);for(let i of this.#t.has(o)?[...this.#t.keys()]:[])if(this.#t.delete(i),i===o)break;clearTimeout(this.#i),this.#i=this.isIdle?void 0:setTimeout(()=>this.#r("waiting"),1500),this.health="fine",e(t),s?.(t)}#r(t){this.health=t,this.#n()}};var Se=(n,t,e)=>{let o=new Map;for(let s=t;s<=e;s++)o.set(n[s],s);return o},Ee=$(class extends y{constructor(n){if(super(n),n.type!==k.CHILD)throw Error("repeat() can only be used in text expressions")}dt(n,t,e){let o;e===void 0?e=t:t!==void 0&&(o=t);let s=[],i=[],r=0;for(let l of n)s[r]=o?o(l,r):r,i[r]=e(l,r),r++;return{values:i,keys:s}}render(n,t,e){return this.dt(n,t,e).values}update(n,[t,e,o]){let s=ye(n),{values:i,keys:r}=this.dt(t,e,o);if(!Array.isArray(s))return this.ut=r,i;let l=this.ut??=[],a=[],d,u,c=0,m=s.length-1,f=0,g=i.length-1;for(;c<=m&&f<=g;)if(s[c]===null)c++;else if(s[m]===null)m--;else if(l[c]===r[f])a[f]=R(s[c],i[f]),c++,f++;else if(l[m]===r[g])a[g]=R(s[m],i[g]),m--,g--;else if(l[c]===r[g])a[g]=R(s[c],i[g]),j(n,a[g+1],s[c]),c++,g--;else if(l[m]===r[f])a[f]=R(s[m],i[f]),j(n,s[c],s[m]),m--,f++;else if(d===void 0&&(d=Se(r,f,g),u=Se(l,c,m)),d.has(l[c]))if(d.has(l[m])){let b=u.get(r[f]),w=b!==void 0?s[b]:null;if(w===null){let x=j(n,s[c]);R(x,i[f]),a[f]=x}else a[f]=R(w,i[f]),j(n,s[c],w),s[b]=null;f++}else ut(s[m]),m--;else ut(s[c]),c++;for(;f<=g;){let b=j(n,a[g+1]);R(b,i[f]),a[f++]=b}for(;c<=m;){let b=s[c++];b!==null&&ut(b)}return this.ut=r,G(n,a),v}});var _e=$(class extends y{constructor(){super(...arguments),this.key=h}render(n,t){return this.key=n,t}update(n,[t,e]){return t!==this.key&&(G(n),this.key=t),e}});var _n="```exercise\ngoal: play stock\nhint: Look at your discard piles.\n```",Rn="```question\nWhat does pile A need?\nright: This | Why it is right.\nwrong: That | Why it is not.\n```",Re=new WeakMap;function Me(n,t){let e=n.frame.current,o=Re.get(n)??new Map;Re.set(n,o);let s=()=>{let a=o.get(e);a!==void 0&&n.send({do:"note",id:e,text:a},({reply:d})=>{!d.failed&&o.get(e)===a&&o.delete(e),n.draw()})},i=a=>{o.set(e,`${o.get(e)??t.text}

${a}`.trim()),n.draw(),n.find("textarea")?.focus()},r=a=>{o.set(e,a.target.value),n.draw()},l=()=>n.open({kind:"remove",steps:t.removable});return p`<div class="editor">
    <input aria-label="Title" placeholder="Title of the lesson" .value=${t.title}
      @change=${a=>n.send({do:"title",text:a.target.value})}>
    ${_e(e,p`<textarea aria-label="Note on this step" placeholder="A note on this step, in Markdown"
        .value=${o.get(e)??t.text} @input=${r} @blur=${s}></textarea>`)}
    <div class="row">
      <button class="primary" data-action="note" aria-disabled=${!o.has(e)} @click=${s}>${o.has(e)?"Keep note":"Kept"}</button>
      <button @click=${()=>i(_n)}>+ Exercise</button><button @click=${()=>i(Rn)}>+ Question</button>
      ${t.canPromote?p`<button data-action="promote" @click=${()=>n.send("promote")}>Make main line</button>`:h}
      ${t.removable?p`<button data-action="remove" @click=${l}>Delete move</button>`:h}
    </div>
    <p class="caption">To add a variation, step back and play another move.</p></div>`}function He(n,t,e,o,s=!1){return p`<button data-action=${e} class=${s?"primary":h} ?data-next=${s}
    @click=${()=>n.send({do:e,task:t})}>${o}</button>`}function Mn(n,t){let e=(s,i,r=!1)=>He(n,t.task,s,i,r);if(!t.active)return[e("retry","Try it again")];if(t.outcome==="lost")return[e("take-back","Take it back",!0),e("retry","Start again")];if(t.outcome==="solved")return[e("continue","Go on",!0),e("retry","Try another way")];let o=t.started?e("retry","Start again"):t.canSkip?e("continue","Skip"):h;return[e("hint","Hint"),e("solution","Solution"),o]}function Hn(n,t){let e=t.outcome==="open",o=i=>p`<p data-feedback>${i}</p>`,s=p`<ol data-feedback aria-label="Solution">${t.solution.map(i=>p`<li>${i}</li>`)}</ol>`;return p`<div class="task" data-outcome=${t.outcome}>
    <p><b>Your task:</b> ${t.goal}${t.solvedBefore&&e?p` <i>You have solved this one.</i>`:h}</p>
    ${e&&t.active?t.hints.map(i=>o(p`<b>Hint:</b> ${A(i)}`)):h}
    ${t.next?o(p`<b>Hint:</b> ${t.next}`):h}${t.solution.length?s:h}
    ${t.verdict?o(p`<span class="verdict">${t.outcome==="solved"?"\u2713":"\u2715"} ${t.verdict}</span>`):h}
    ${t.reply?o(A(t.reply)):h}
    <div class="row">${Mn(n,t)}</div></div>`}function Ln(n,t){let e=t.choices.some(r=>r.right),o=t.choices.map(({html:r,right:l,reply:a},d)=>p`<button class="choice" data-action="answer" data-right=${l??h}
        @click=${()=>n.send({do:"answer",task:t.task,choice:d})}>${A(r)}</button>${l===null?h:p`<p data-feedback data-right=${l}><span class="verdict">${l?"\u2713 Right.":"\u2715 Not quite."}</span> ${A(a)}</p>`}`),i=t===n.frame.story.findLast(r=>r.kind!=="prose")&&n.frame.can.forward&&e?"Go on":t.canSkip&&!e?"Skip":"";return p`<div class="task" data-outcome=${e?"solved":"open"}>${A(t.html)}${o}${i?p`<div class="row">${He(n,t.task,"continue",i,e)}</div>`:h}</div>`}function Le(n){let{story:t,isGame:e,can:o}=n.frame,s=t.map(l=>l.kind==="prose"?p`<div class="prose">${A(l.html)}</div>`:l.kind==="exercise"?Hn(n,l):Ln(n,l)),i=!e&&o.forward&&t.every(l=>l.kind==="prose"),r=p`<button class="primary go-on" data-action="go-on" data-next @click=${()=>n.send("forward")}>Go on</button>`;return[s,i?r:h]}var Cn={legal:"\u2713",illegal:"\u2715",info:""};function Nn(n){let{preview:t}=n.picker,{tone:e,heading:o,text:s,rule:i}=t??n.frame.status;return p`<div class="status" role="status" tabindex="0" data-tone=${e} ?data-preview=${t!==null}>
    <p class="heading"><span aria-hidden="true">${Cn[e]}</span> ${o}</p><p>${s}</p>${i?p`<button class="rule" @click=${()=>n.open({kind:"rules",rule:i.id})}>${i.title} · ${i.origin} rule</button>`:h}</div>`}function Dn(n){let{botFault:t}=n.frame;return t?p`<div class="task" data-outcome="lost" role="alert"><p>${t}</p><div class="row">
    <button data-action="retry-bot" @click=${()=>n.send("retry-bot")}>Ask it again</button>
    <button data-action="stand-in" @click=${()=>n.send("stand-in")}>Let greedy make this move</button></div></div>`:h}function Pn(n){let{moves:t,current:e}=n.frame,o=r=>{let l=r.target.closest("button")?.dataset.id;l&&n.send({do:"goto",id:Number(l)})},s=([r,l,a,d])=>r===null?p`<li class=${l}>${a}</li>`:p`<li class=${l}><button data-id=${r} tabindex=${r===e?0:-1} ?data-note=${d}
          aria-current=${r===e?"step":h}>${l==="or"?"or ":l==="illegal"?"\u2715 ":""}${a}</button></li>`;return p`<ol class="moves" aria-label="Moves" @click=${o}>${Ee(t,([r,l],a)=>r??`${l} ${t[a+1]?.[0]}`,r=>at([...r,r[0]===e],()=>s(r)))}</ol>`}function Ce(n){let{title:t,caption:e,story:o,editor:s,isGame:i,botFault:r}=n.frame,l=o.some(c=>c.kind!=="prose"),a=s||l||n.frame.coach.chart?"task":i?"game":"lesson",d=s?Me(n,s):Le(n),u=!(s||o.length||!i&&n.frame.can.forward||r||Lt(n));return p`<div class="side" data-shape=${a}>
    <div class="masthead"><p class="caption">${e}</p>${t?p`<p class="title">${A(t)}</p>`:h}${ue(n)}</div>
    <div class="story" role="group" aria-label="Notes" aria-live=${s?"off":"polite"} tabindex=${u?-1:0}
      ?data-empty=${u}>${Dn(n)}${pe(n)}${d}</div>
    ${Nn(n)}${Pn(n)}</div>`}function Ne(n,t){let e=(r,l,a)=>{if(!r||!l)return;let[d,u]=[r.getBoundingClientRect(),l.getBoundingClientRect()],c=Math.max(0,Math.min(a,(d.height-u.height)/2));r.scrollTop+=Math.max(u.bottom+c-d.bottom,0)||Math.min(u.top-c-d.top,0)};e(n.find(".moves"),n.find(".moves [aria-current]"),30);let o=n.find(".story"),s=({story:r,coach:l})=>JSON.stringify([r,l.hint,l.warning]);if(!o||s(t)===s(n.frame))return;let i=Lt(n)?null:[...o.querySelectorAll("[data-feedback]")].at(-1);i?e(o,i,48):o.scrollTop=0}var De=`.board {
  grid-area: board;
  position: relative;
  container-type: inline-size;
  background: radial-gradient(ellipse at 50% 45%, #1f634e, #123c30);
  color: #e3f3ea;
  user-select: none;
  -webkit-user-select: none;
  --gold: #ffd84d;
}
/* --w is the width of a card. Every size follows from it, and from nothing that changes during a game. */
.felt {
  --w: min(62px, 13cqw);
  --gap: calc(var(--w) * 0.2);
  display: grid;
  gap: 7px;
  padding: 6px min(14px, 2cqw) 12px;
}
.card {
  display: block;
  width: 100%;
  aspect-ratio: 5 / 7;
}
.card.lifted {
  opacity: 0.3;
}
.label {
  display: block;
  height: 22px;
  margin: 0 -8px;
  color: #cfe6da;
  font-size: 12px;
  text-align: center;
  white-space: nowrap;
}
.label b {
  color: #fff;
  font-size: 13px;
}
.spot {
  width: var(--w);
}
.card-place {
  display: block;
  width: var(--w);
  min-height: 0;
  padding: 0;
  border: 0;
  border-radius: calc(var(--w) * 0.12);
  background: none;
  -webkit-tap-highlight-color: transparent;
}
.card-place[data-card] {
  cursor: grab;
  touch-action: none;
}
.card-place[data-target] {
  cursor: pointer;
}
.stack,
.fan {
  position: relative;
  display: grid;
  min-height: calc(var(--w) * 1.4);
  border-radius: inherit;
}
.stack > .card {
  grid-area: 1 / 1;
}
.stack:not(:has(.card)),
.fan:not(:has(.card)) {
  border: 1.5px dashed #86b19d;
  background: #0002;
}
.stack[data-thick] {
  box-shadow:
    2px 2px 0 #cfc9b8,
    4px 4px 0 #9d9785;
}
.fan > .card + .card {
  margin-top: calc(var(--w) * -1.04);
}
.discard .card-place {
  display: grid;
  align-content: start;
  height: calc(var(--w) * (1.04 + 0.36 * var(--fan)));
}
.count {
  position: absolute;
  right: -7px;
  bottom: -6px;
  min-width: 22px;
  padding: 0 5px;
  border: 1px solid #fff6;
  border-radius: 11px;
  background: #121821;
  color: #fff;
  font-size: 12px;
  font-weight: 700;
  line-height: 18px;
  text-align: center;
  white-space: nowrap;
}

/* Each state has its own kind of ring, so that none depends on colour. */
.card-place > * {
  outline-offset: 2px;
}
[data-mark="legal"] > * {
  outline: 2px solid #fff;
}
[data-mark="illegal"] > * {
  outline: 3px dotted #ff9d9d;
}
[data-mark="advice"] > * {
  outline: 3px dashed var(--gold);
}
[data-target] > * {
  outline: 3px solid var(--gold);
  box-shadow: 0 0 14px 4px #ffd84d77;
}
.discard [data-target] > * {
  outline-width: 2px;
  box-shadow: none;
}
.card-place[aria-pressed="true"] > * {
  outline: 4px double #fff;
  translate: 0 -6px;
}
.hand .card {
  border-radius: inherit;
}
.spot:has([data-target]) .label,
.spot:has([data-target]) .label b {
  color: var(--gold);
  font-weight: 700;
}
.board :focus-visible {
  outline: 3px solid #8fd8ff;
  outline-offset: 5px;
}
.summary :focus-visible {
  outline-color: var(--accent);
  outline-offset: 1px;
}

.whole-pile {
  position: absolute;
  z-index: 2;
  top: 0;
  right: 0;
  left: 0;
  display: none;
  flex-wrap: wrap;
  gap: 2px;
  justify-content: center;
  padding: 2px 4px;
  border-radius: 6px;
  background: #121821;
  font-size: 12px;
  line-height: 16px;
  pointer-events: none;
}
.whole-pile b {
  min-width: 16px;
  padding: 0 1px;
  border-radius: 3px;
  background: #fffdf6;
  color: #121821;
  text-align: center;
}
.card-place:hover + .whole-pile,
.piles:not(:hover) .card-place:focus + .whole-pile {
  display: flex;
}

.seat {
  position: relative;
  display: grid;
}
.who {
  grid-area: who;
  display: flex;
  flex-direction: column;
  gap: 2px;
  align-items: flex-start;
  min-width: 0;
  padding-top: 16px;
}
.name {
  max-width: 100%;
  overflow: hidden;
  font-weight: 700;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.notes {
  color: #cfe6da;
  font-size: 12px;
  white-space: nowrap;
}
.pill {
  padding: 0 8px;
  border-radius: 10px;
  background: var(--gold);
  color: #2d2500;
  font-size: 12px;
  font-weight: 700;
  line-height: 19px;
  white-space: nowrap;
}
.pill:empty {
  display: none;
}
.piles {
  grid-area: piles;
  display: flex;
  gap: var(--gap);
}
.stock {
  margin-right: var(--gap);
}
.hand {
  grid-area: hand;
  display: flex;
  gap: var(--gap);
  height: calc(var(--w) * 1.4);
}
.face-down {
  position: relative;
}
.hand > .card {
  width: var(--w);
}

.centre {
  display: flex;
  justify-content: space-between;
  padding: 5px calc(var(--gap) + 4px) 12px;
  border-radius: 12px;
  background: #0003;
}
.builds {
  display: flex;
  gap: calc(var(--gap) * 1.5);
}

.mine {
  grid-template: "who piles ." auto ". hand prompt" auto / minmax(0, 1fr) auto minmax(0, 1fr);
  gap: 12px 8px;
}
.mine .hand {
  justify-content: center;
}
.prompt {
  grid-area: prompt;
  display: flex;
  align-items: center;
  justify-content: flex-end;
}
.felt-button {
  border-color: var(--gold);
  background: var(--gold);
  color: #2d2500;
  font-size: 13px;
  font-weight: 700;
  line-height: 1.2;
}
.curtain {
  position: absolute;
  right: 0;
  bottom: -4px;
  left: 0;
  display: flex;
  flex-wrap: wrap;
  gap: 4px 14px;
  align-items: center;
  align-content: center;
  justify-content: center;
  height: calc(var(--w) * 1.4 + 8px);
  border-radius: 10px;
  background: #2b3572;
  color: #fff;
  font-size: 16px;
}

.rival {
  --w: min(44px, 8cqw);
  --gap: calc(var(--w) * 0.18);
  grid-template: "who piles hand" / minmax(0, 1fr) auto calc(var(--w) * 4.5);
  column-gap: 12px;
}
.rival .hand {
  gap: 2px;
  justify-content: flex-end;
  height: calc(var(--w) * 1.19);
  margin-top: 22px;
}
.rival .hand > :not(.count) {
  width: calc(var(--w) * 0.85);
  height: fit-content;
}
.rival .face-down > .card + .card {
  margin-left: calc(var(--w) * -0.45);
}

.board:not([data-seats="2"]) {
  .rivals {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
  }
  .rival {
    --w: min(33px, 5.1cqw);
    --gap: calc(var(--w) * 0.11);
    grid-template: "who hand" 34px "piles piles" auto / minmax(0, 1fr) auto;
    gap: 0 2px;
    width: calc((100% - 12px) / 3);
    padding: 3px 6px 8px;
    border-radius: 9px;
    background: #0002;
  }
  .rival[data-partner] {
    background: #ffffff1c;
  }
  .rival[data-turn] {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .rival .who {
    display: grid;
    grid-template-columns: minmax(0, auto) 1fr;
    gap: 0 4px;
    padding: 0;
    line-height: 16px;
  }
  .rival .notes {
    grid-area: 2 / 1 / 3 / 3;
    overflow: hidden;
    font-size: 11px;
  }
  .rival .pill {
    grid-area: 1 / 2;
    justify-self: start;
    padding: 0 5px;
    font-size: 11px;
    line-height: 16px;
  }
  .rival .piles {
    justify-content: space-between;
  }
  .rival .label {
    height: 18px;
    font-size: 11px;
  }
  .rival .count {
    right: -5px;
    bottom: -10px;
    min-width: 18px;
    padding: 0 3px;
    font-size: 11px;
    line-height: 15px;
  }
  .rival .hand .count {
    bottom: -2px;
  }
  .rival .hand {
    gap: 0;
    height: auto;
    margin: 2px 0 0;
  }
  .rival .hand > :not(.count) {
    width: 20px;
  }
  .rival .face-down > .card + .card {
    margin-left: -14px;
  }
  .rival:has(.hand button) .pill {
    display: none;
  }
}
.board[data-seats="3"][data-seats] .rival {
  --w: min(42px, 7.6cqw);
  width: calc(50% - 3px);
}

.summary {
  position: absolute;
  z-index: 2;
  right: 0;
  bottom: 12px;
  left: 0;
  width: min(400px, 100% - 24px);
  margin: auto;
  user-select: text;
  animation: rise 0.4s ease-out;
}
.summary table {
  border-collapse: collapse;
}
.summary th,
.summary td {
  padding: 1px 0;
  border-bottom: 1px solid var(--line);
  font-weight: 400;
  text-align: right;
}
.summary tr:first-child {
  color: var(--faint);
  font-size: 12.5px;
}
.summary th:first-child {
  text-align: left;
}
.summary td:last-child {
  font-weight: 700;
}
.summary .row span {
  flex: 1;
}
@keyframes rise {
  from {
    translate: 0 40px;
  }
}
@media (prefers-reduced-motion: reduce) {
  .summary {
    animation: none;
  }
}

@container (max-width: 540px) {
  .felt {
    --w: min(58px, 14.5cqw);
  }
  .centre {
    --w: min(56px, 12.4cqw);
    --gap: calc(var(--w) * 0.16);
  }
  .centre .label {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: flex-end;
    height: 34px;
    padding-bottom: 4px;
    font-size: 11px;
    line-height: 14px;
  }
  .centre > .spot {
    --w: min(48px, 9.5cqw);
  }
  .builds {
    gap: calc(var(--w) * 0.22);
  }
  .completed .label {
    margin-right: 0;
    margin-left: -14px;
  }
  .mine {
    grid-template: "who prompt" 32px "piles piles" auto "hand hand" auto / minmax(0, 1fr) auto;
    gap: 6px;
  }
  .mine .who,
  .rival .who {
    flex-direction: row;
    gap: 8px;
    align-items: center;
    padding: 0;
  }
  .mine .piles {
    justify-content: center;
    margin-bottom: 4px;
  }
  .board[data-seats="2"] .rival {
    --w: min(40px, 10cqw);
    grid-template: "who hand" 42px "piles piles" auto / minmax(0, 1fr) auto;
  }
  .board[data-seats="2"] .rival .piles {
    justify-content: center;
  }
  .board[data-seats="2"] .rival .hand {
    --w: 33px;
    height: auto;
    margin: 0;
  }
  .board:not([data-seats="2"]) .rivals .rival {
    --w: min(36px, 7.6cqw);
    width: calc(50% - 3px);
  }
}
`;var Pe=`.task.coach {
  border-color: #c99700;
  background: color-mix(in srgb, #ffd84d 16%, var(--paper));
}
.coach progress {
  width: 100%;
}
.coach-panel {
  display: grid;
  gap: 4px;
}
.coach-panel .heading {
  margin-top: 8px;
}
.coach-panel ol {
  margin: 0;
  color: var(--faint);
}
.chart {
  position: relative;
  overflow: hidden;
  margin-top: 4px;
  border-radius: 6px;
  cursor: pointer;
}
.chart svg {
  display: block;
  width: 100%;
  height: auto;
}
.chart::after {
  content: "";
  position: absolute;
  inset: 0 auto 0 calc(var(--at) * (100% - 2px));
  width: 2px;
  background: #ffd84d;
}
.arrows {
  position: absolute;
  z-index: 2;
  inset: 0;
  width: 100%;
  height: 100%;
  fill: #ffd84d;
  stroke: #3a2f00;
  pointer-events: none;
}
.arrows text {
  fill: #2d2500;
  stroke: none;
  font-size: 12px;
  font-weight: 700;
  text-anchor: middle;
}
`;var Ie=`:host {
  display: block;
  width: 100%;
  max-width: 960px;
  container-type: inline-size;
  contain-intrinsic-inline-size: 960px;
  color-scheme: light;
  --paper: var(--jp-layout-color1, #fff);
  --ink: #1c2330;
  --faint: #566072;
  --line: #c9cfd8;
  --shade: #f3f5f8;
  --accent: #1a5fc4;
  --on-accent: #fff;
  --chosen: #e0ebfd;
  --good: #14693c;
  --good-paper: #eaf6ee;
  --bad: #a8232f;
  --bad-paper: #fdeeee;
}
:host([data-dark]) {
  color-scheme: dark;
  --paper: var(--jp-layout-color1, #1d2026);
  --ink: #e9ecf1;
  --faint: #aab3c2;
  --line: #4a515d;
  --shade: #2a2e36;
  --accent: #8dbaff;
  --on-accent: #10203a;
  --chosen: #293d5e;
  --good: #7fdca4;
  --good-paper: #1b3226;
  --bad: #ffa3a8;
  --bad-paper: #3d2226;
}
* {
  box-sizing: border-box;
}
p {
  margin: 0;
}
.art {
  position: absolute;
  width: 0;
  height: 0;
}
.table {
  position: relative;
  overflow: clip;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--paper);
  color: var(--ink);
  font:
    14px / 1.4 -apple-system,
    "Segoe UI",
    Roboto,
    Helvetica,
    Arial,
    sans-serif;
  text-align: left;
  white-space: normal;
  overflow-wrap: anywhere;
}
.layout {
  display: grid;
  grid-template: "board side" auto "toolbar toolbar" auto / minmax(0, 1fr) clamp(260px, 35%, 330px);
}
:focus-visible {
  outline: 3px solid var(--accent);
  outline-offset: -2px;
}
button,
select,
input,
textarea {
  font: inherit;
  color: inherit;
}
button,
select,
textarea,
input:not([type="range"], [type="checkbox"]) {
  min-height: 30px;
  padding: 3px 9px;
  border: 1px solid var(--line);
  border-radius: 7px;
  background: var(--paper);
}
button {
  cursor: pointer;
  overflow-wrap: normal;
}
button:hover {
  border-color: var(--accent);
}
button[aria-disabled="true"],
button[data-spent] {
  opacity: 0.45;
  cursor: default;
}
.primary,
.toolbar [aria-pressed="true"] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
.primary:focus-visible {
  outline-offset: 1px;
}
input {
  accent-color: var(--accent);
}
.row {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  align-items: center;
}
.heading {
  font-weight: 700;
}
.caption {
  color: var(--faint);
  font-size: 12.5px;
}
.unseen {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}

.toolbar {
  grid-area: toolbar;
  display: flex;
  flex-wrap: wrap;
  gap: 6px 10px;
  padding: 7px 10px;
  border-top: 1px solid var(--line);
  background: var(--shade);
  font-size: 13px;
}
.steps,
.tools {
  display: flex;
  gap: 5px;
  align-items: center;
}
.tools {
  flex-wrap: wrap;
}
.steps {
  flex: 1 1 250px;
}
.steps button {
  display: grid;
  flex: none;
  place-items: center;
  width: 34px;
  padding: 0;
}
.steps svg {
  width: 16px;
  fill: currentColor;
}
.steps input {
  flex: 1;
  width: 40px;
  height: 26px;
  margin: 0 0 0 6px;
}
.tools select {
  padding: 3px 2px;
}
[data-action="autoplay"] {
  width: 72px;
}

.notice {
  position: absolute;
  z-index: 5;
  top: 8px;
  left: 8px;
  display: flex;
  gap: 10px;
  align-items: center;
  max-width: min(100% - 16px, 600px);
}
.notice:has(p) {
  padding: 8px 12px;
  border-radius: 8px;
  background: #fff4c7;
  color: #2d2500;
  box-shadow: 0 3px 14px #0007;
}
.notice button {
  flex: none;
  border-color: transparent;
  background: none;
}
[data-health="lost"] .felt {
  filter: grayscale(1) brightness(0.7);
}
[data-health="lost"] button,
[data-health="lost"] .card-place[data-card] {
  cursor: not-allowed;
}
[data-health="waiting"] .card-place[data-card] {
  cursor: progress;
}

.panel {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 8px;
  padding: 14px 16px;
  border-radius: 12px;
  background: var(--paper);
  color: var(--ink);
  box-shadow: 0 6px 28px #0008;
}
.panel > .heading {
  padding-right: 30px;
  font-size: 17px;
}
.close {
  position: absolute;
  top: 8px;
  right: 8px;
  border-color: transparent;
}
.backdrop {
  position: absolute;
  z-index: 4;
  inset: 0;
  display: flex;
  justify-content: center;
  align-items: flex-start;
  padding: min(24px, 2%);
  background: #000a;
}
.dialog {
  width: 680px;
  max-width: 100%;
  max-height: 100%;
}
.body {
  overflow: auto;
  padding: 2px;
}
.error {
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--bad-paper);
  color: var(--bad);
}
form,
.columns > div {
  display: flex;
  flex-direction: column;
  gap: 8px;
}
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
  gap: 8px 28px;
}
label {
  display: flex;
  gap: 8px;
  align-items: center;
}
label > select,
label > input {
  min-width: 0;
}
label > [type="checkbox"] {
  flex: none;
  width: 18px;
  height: 18px;
  margin: 3px 0;
}
[type="number"] {
  width: 84px;
  margin-left: auto;
}
.seat-row input {
  flex: 1;
  width: 90px;
}
.rulebook {
  margin: 8px 0 0;
  padding: 0;
  list-style: none;
}
.rulebook li {
  padding: 6px 8px;
  border-radius: 6px;
}
.rulebook [data-first] {
  background: var(--chosen);
}
.origin {
  padding: 0 7px;
  border: 1px solid var(--line);
  border-radius: 9px;
  font-size: 12px;
}
.keys {
  margin-top: 8px;
  border-spacing: 0 3px;
}
.keys th {
  padding-right: 14px;
  text-align: left;
  white-space: nowrap;
}
kbd {
  padding: 1px 6px;
  border: 1px solid var(--line);
  border-radius: 5px;
  background: var(--shade);
  font: inherit;
}

.sky {
  position: absolute;
  z-index: 3;
  inset: 0;
  pointer-events: none;
}
.sky > div {
  position: absolute;
  transform-origin: 0 0;
  filter: drop-shadow(0 5px 7px #0008);
}

@container (max-width: 700px) {
  .layout {
    grid-template: "board" auto "toolbar" auto "side" 420px / minmax(0, 1fr);
  }
}
`;var Oe=`/* The board sets the height, and the panel's boxes scroll within it. */
.side {
  grid-area: side;
  display: grid;
  grid-template: "masthead" auto "story" minmax(0, 1fr) "status" 158px "moves" 22% / minmax(0, 1fr);
  contain: size;
}
.side[data-shape="task"] {
  grid-template-rows: auto minmax(0, 1fr) 132px 50px;
}
.side[data-shape="game"] {
  grid-template: "masthead" auto "status" 190px "story" fit-content(42%) "moves" minmax(0, 1fr) / minmax(0, 1fr);
}
.masthead {
  grid-area: masthead;
  padding: 8px 14px 6px;
}
.title {
  overflow: hidden;
  font-size: 16px;
  font-weight: 700;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.story {
  grid-area: story;
  overflow: auto;
  padding: 2px 14px 8px;
}
[data-shape="game"] .story {
  padding-top: 8px;
  border-bottom: 1px solid var(--line);
}
[data-shape="game"] .story[data-empty] {
  padding: 0;
  border: 0;
}
.story > * + *,
.prose > * + *,
.task > * + * {
  margin-top: 7px;
}
.story :is(ul, ol, pre, blockquote) {
  margin-block: 6px;
}
.story :is(ul, ol) {
  padding-left: 22px;
}
/* It keeps its place from step to step, however long the text is. */
.story:has(> .go-on) {
  display: flex;
  flex-direction: column;
}
.story > .go-on {
  position: sticky;
  bottom: 0;
  align-self: flex-end;
  margin-top: auto;
}
.story pre {
  white-space: pre-wrap;
}
.story a {
  color: var(--accent);
}
.task {
  padding: 8px 10px;
  border: 1px solid var(--accent);
  border-radius: 8px;
}
.task[data-outcome="solved"] {
  border-color: var(--good);
}
.task[data-outcome="lost"] {
  border-color: var(--bad);
}
.go-on,
.task button,
.editor button {
  font-size: 13px;
}
[data-outcome="solved"] .verdict,
[data-right="true"] .verdict {
  color: var(--good);
  font-weight: 700;
}
[data-outcome="lost"] .verdict,
.task [data-right="false"] .verdict {
  color: var(--bad);
}
.choice {
  display: block;
  width: 100%;
  text-align: left;
  overflow-wrap: anywhere;
}
.choice[data-right="true"] {
  border-color: var(--good);
  background: var(--good-paper);
}
.choice[data-right="false"] {
  border-color: var(--bad);
  background: var(--bad-paper);
}
.editor {
  display: flex;
  flex-direction: column;
  gap: 6px;
  height: 100%;
}
.editor textarea {
  flex: 1;
  min-height: 70px;
  resize: none;
}

.status {
  grid-area: status;
  overflow: auto;
  padding: 8px 12px 8px 10px;
  border-block: 1px solid var(--line);
  border-left: 4px solid var(--tone);
  background: var(--shade);
  font-size: 13.5px;
  --tone: var(--faint);
}
.status[data-tone="legal"] {
  background: var(--good-paper);
  --tone: var(--good);
}
.status[data-tone="illegal"] {
  background: var(--bad-paper);
  --tone: var(--bad);
}
.status[data-preview] {
  border-left-style: dashed;
}
.status .heading {
  margin-bottom: 2px;
  color: var(--tone);
  font-size: 14px;
}
.rule {
  min-height: 24px;
  margin-top: 5px;
  padding: 0 9px;
  border-radius: 12px;
  font-size: 12px;
  text-align: left;
}

.moves {
  grid-area: moves;
  overflow: auto;
  margin: 0;
  padding: 2px 6px;
  list-style: none;
  font-size: 13px;
}
.moves button {
  display: block;
  width: 100%;
  min-height: 24px;
  padding: 0 8px;
  border: 0;
  background: none;
  text-align: left;
  overflow-wrap: anywhere;
}
.moves button:hover {
  background: var(--shade);
}
.moves button[aria-current] {
  background: var(--chosen);
  font-weight: 700;
}
.moves [data-note]::after {
  content: " \u270E" / " with a note";
  color: var(--faint);
}
.moves .player,
.moves .hidden {
  padding: 2px 8px 0;
  color: var(--faint);
  font-size: 12px;
}
.moves .player {
  font-weight: 700;
}
.moves .or {
  padding-left: 16px;
  font-style: italic;
}
.moves .illegal {
  color: var(--bad);
}
.moves .scene,
.moves .more {
  color: var(--faint);
}
`;var Be=()=>matchMedia("(prefers-color-scheme: dark)");function Vn(){let{body:n,documentElement:t}=document;if(n.dataset.jpThemeLight)return n.dataset.jpThemeLight==="false";let e=`${n.className} ${n.dataset.theme} ${t.className} ${t.dataset.theme}`.match(/dark|light/);return e?e[0]==="dark":Be().matches}function Fe(n,t){let e=()=>n.toggleAttribute("data-dark",Vn()),o=new MutationObserver(e);for(let s of[document.body,document.documentElement])o.observe(s,{attributeFilter:["data-jp-theme-light","data-theme","class"]});Be().addEventListener("change",e,{signal:t}),t.addEventListener("abort",()=>o.disconnect()),e()}var zn={first:"M3 3h2v10H3zM13 3v10L5.5 8z",back:"M12 3v10L4 8z",forward:"M4 3v10l8-5z",last:"M11 3h2v10h-2zM3 3v10l7.5-5z"},Z=new WeakMap;function Ve(n,t){let e=Z.has(n)&&!n.link.isIdle;Z.set(n,t),!e&&n.send({do:"step",step:t},()=>{let o=Z.get(n)??t;Z.delete(n),o!==t?Ve(n,o):n.draw()})}function ze(n){let{frame:t,pacer:e}=n,o=(a,d,u)=>p`<button data-action=${a} aria-label=${d} title=${d} ?data-spent=${!u}
      @click=${()=>n.send(a)}><svg viewBox="0 0 16 16" aria-hidden="true">${S`<path d=${zn[a]}/>`}</svg></button>`,s=(a,d,u,c=!0,m)=>p`<button data-action=${a} aria-disabled=${!c} aria-label=${m??h}
      @click=${()=>c&&u()}>${d}</button>`,i=t.editor!==null,r=p`<button data-action="edit" aria-pressed=${i} title="Write notes and add variations"
    @click=${()=>n.send({do:"edit",on:!i})}>Edit</button>`,l=!n.host.isRecorded||t.story.some(a=>a.kind==="exercise"&&a.active);return p`<div class="toolbar" role="group" aria-label="Controls">
    <div class="steps">
      ${o("first","First step",t.step>0)}${o("back","Step back",t.step>0)}
      ${o("forward","Step forward",t.can.forward)}${o("last","Last step",t.step<t.lastStep)}
      <input type="range" aria-label="Step" aria-valuetext="${t.step} of ${t.lastStep}" min="0"
        max=${t.lastStep} .value=${J(String(Z.get(n)??t.step))}
        @input=${a=>Ve(n,a.target.valueAsNumber)}>
    </div>
    <div class="tools">
      ${s("autoplay",e.isRunning?"Pause":"Autoplay",()=>e.toggle(),t.can.forward)}
      <select aria-label="Speed" title="Speed of bots and autoplay"
        @change=${a=>e.setSpeed(a.target.value)}>${Object.keys(_).map(a=>p`<option ?selected=${a===e.speed}>${a}</option>`)}</select>
      ${l?s("undo","Undo",()=>n.send("undo"),t.can.undo):h}
      ${l?s("hint","Hint",()=>n.send("hint"),t.coach.canHint):h}
      ${t.isGame||t.coach.away?s("coach","Coach",()=>n.open({kind:"coach"})):h}
      ${t.coach.away?s("leave","Back to my game",()=>n.send("leave")):h}
      ${t.isGame?s("new-game","New game",()=>n.open($e(n))):h}
      ${n.host.isRecorded?h:[r,s("save","Save",()=>n.open({kind:"save"}))]}
      ${s("rules","Rules",()=>n.open({kind:"rules"}))}
      ${s("help","?",()=>n.open({kind:"help"}),!0,"Help and keys")}
    </div></div>`}var jn=60,mt=class{frame;details;dialog=null;announcement="";summaryClosed=!1;notice;root;link;pacer;picker=new lt(this);host;#e=new AbortController;#n=new ResizeObserver(()=>Ht(this));#o;#t=null;constructor(t,e){let o=t.appendChild(document.createElement("div"));o.className="skipbo-table",this.root=o.attachShadow({mode:"open"}),this.host=e,this.frame=e.frame(),this.details=this.frame.details??{previews:{},rules:[],options:{},bots:[],odds:[]},this.notice=this.frame.notice,this.pacer=new dt(this),this.link=new ht(e,s=>this.#a(s),()=>this.draw()),Fe(o,this.#e.signal),ge(o,this.#e.signal),this.draw(),Te(this,this.#e.signal),this.#n.observe(o),this.link.send({do:"hello"})}close(){this.#e.abort(),this.#n.disconnect(),this.link.close(),this.pacer.stop(),clearTimeout(this.#o),this.root.host.remove()}send(t,e){let o=typeof t=="string"?{do:t}:t;this.notice=null,this.pacer.interrupt(),this.link.send({...o,revision:this.frame.revision},e)}find(t){return this.root.querySelector(t)}get focused(){return this.root.activeElement}open(t){this.#t=this.dialog?this.#t:this.focused,this.dialog=t,t.kind==="coach"&&this.#c(),this.draw(),this.find(".dialog [data-first]")?.focus()}closeDialog(){this.dialog=null,this.draw(),(this.#t?.isConnected?this.#t:this.find(".table"))?.focus({preventScroll:!0})}draw(){let t=this.focused;if(O(this.#s(),this.root),t&&!this.focused){let e=[t.isConnected?t:null,this.find("[data-next]"),this.find(".hand .card-place")];for(let o of[...e,this.find(".table")])this.focused||o?.focus({preventScroll:!0})}}#a(t){let e=this.frame,o=t.revision!==e.revision;this.frame=t,this.#i(t,o),this.notice=this.dialog&&t.reply.failed?null:t.notice??this.notice,this.summaryClosed&&=!o,this.picker.refresh(e),o&&(this.announcement=ee(e,t)),this.pacer.schedule(),this.draw(),o&&this.focused?.closest(".board, .table:focus")&&this.find(".board [data-next]")?.focus(),t.coach.warning&&!e.coach.warning&&this.focused&&this.find(".coach [data-next]")?.focus(),requestAnimationFrame(()=>{Ht(this),this.frame.revision===t.revision&&de(this,o?t.events:null),Ne(this,e)})}#i(t,e){this.details=t.details??{...this.details,previews:e?{}:this.details.previews},clearTimeout(this.#o),!(t.details||t.reply.failed)&&(this.#o=setTimeout(()=>this.link.isIdle&&this.#c(),jn))}#c(){this.link.send({do:"details",odds:this.dialog?.kind==="coach"})}#s(){let{frame:t,link:e}=this,o=e.health==="fine"?this.notice:this.host.trouble?.[e.health],s=()=>{this.notice=null,this.draw()};return p`<style>${Ie}${De}${Oe}${Pe}</style>
      <svg class="art" aria-hidden="true"><defs>${Wt(this.host.art)}</defs></svg>
      <div class="table" role="group" aria-label="Skip-Bo table" tabindex="-1" data-health=${e.health}
        data-revision=${t.revision} @keydown=${i=>be(this,i)}>
        <div class="layout" ?inert=${this.dialog!==null}>${ie(this)}${ze(this)}${Ce(this)}</div>
        <div class="notice" role="alert">${o?p`<p>${o}</p>${e.health==="fine"?p`<button aria-label="Dismiss" @click=${s}>✕</button>`:h}`:h}</div>
        <div class="unseen" aria-live="polite">${this.announcement}</div>
        ${Ae(this)}
        <svg class="arrows" aria-hidden="true"></svg>
        <div class="sky" aria-hidden="true"></div>
      </div>`}};var ft=class{constructor(t,e,o){this.art=t;[this.#e,this.#n,this.#o]=[e,o,e.first]}art;startsSlowly=!0;trouble={waiting:"Starting Python in this page. That takes a few seconds.",lost:""};#e;#n;#o;#t;frame(){return this.#o}send(t){if(this.trouble.lost)throw new Error(this.trouble.lost);this.#t?.postMessage(JSON.stringify(t))}listen(t,e){let{text:o,cdn:s,worker:i}=this.#e,l=`Python could not be started in this page. ${this.#n.length>1?"":`It is fetched from ${new URL(s).host}, so check the connection. `}Reload the page to try again.`,a=c=>{this.trouble.lost=`${l} (${String(c).slice(0,200)})`,u(),e()},d=setTimeout(()=>a("no answer after three minutes"),18e4),u=()=>{clearTimeout(d),this.#t?.terminate()};try{this.#t=new Worker(`data:text/javascript,${encodeURIComponent(i)}`,{type:"module"}),this.#t.onerror=c=>a(c.message??"this page may not start a worker"),this.#t.onmessage=({data:c})=>{let m=JSON.parse(c);if("error"in m)return a(m.error);clearTimeout(d),l="Python has stopped. Reload the page to start again.",this.trouble.waiting="Python is thinking\u2026",this.#o=m.frame,m.file&&Gn(m.file.name,m.file.text),t()},this.#t.postMessage({text:o,cdn:s,files:this.#n})}catch(c){queueMicrotask(()=>a(c))}return u}};function Gn(n,t){let e=`data:text/markdown;charset=utf-8,${encodeURIComponent(t)}`;Object.assign(document.createElement("a"),{href:e,download:n}).click()}var gt=class{constructor(t,e){this.task=t;this.recorded=e}task;recorded;plays=[];help=null;#e=null;get#n(){let t=this.plays.at(-1)?.[3]??0;return typeof t=="number"?this.recorded.spots[t]??null:null}get outcome(){return this.plays.at(-1)?.[2].outcome??"open"}play(t,e){let o=this.#n,s=o?.plays.find(([[r]])=>r?.kind==="move"?r.from===t&&r.to===e:!t),i=t&&o?.refusals[t]?.[e==="hand"?0:o.piles.indexOf(e??"")];return this.#e=i&&e?{source:t,target:e,refusal:i}:null,s&&(this.plays.push(s),this.help==="next"&&(this.help=null)),!!(s||i)}takeBack(t=1){this.plays.length=Math.max(0,this.plays.length-t),this.help=this.#e=null}item(){let[t,e]=[this.#n,this.#e?.refusal];return{active:!0,started:this.plays.length>0,...this.plays.at(-1)?.[2],...e&&{reply:e[3]},next:this.help==="next"&&t?.next||"",solution:this.help==="solution"&&t?.solution||[]}}shown(t){let[e,o]=[this.#n,this.plays.at(-1)],s=e??o?.[3],i={},r={},l=(d,u,c,m,f)=>{r[d]={...r[d],[u]:[c,m,f]}};for(let[d,u]of Object.entries(e?.refusals??{}))for(let[c,m]of u.entries())m&&l(d,e?.piles[c]??"",!1,m[1].id,m[0]);for(let[[d],{rule:u,text:c}]of e?.plays??[])d?.kind==="move"&&(i[d.from]=[...i[d.from]??[],d.to],l(d.from,d.to,!0,u?.id??"",c));let a=e?.plays.some(([[d]])=>d?.kind!=="move")??!1;return{...t,board:s.board,summary:s.summary,targets:i,caption:o?"Exercise":t.caption,status:this.#o()??o?.[1]??this.recorded.status,events:o?.[0]??t.events,details:t.details&&{...t.details,previews:r},can:{...t.can,move:!!e?.plays.length,pass:a,undo:!!o},coach:{...t.coach,canHint:e!==null}}}#o(){if(!this.#e)return null;let{source:t,target:e,refusal:o}=this.#e,[s,i,r]=o,l=[t.replace(/(discard [A-D]) \w+$/,"$1"),e];return{tone:"illegal",heading:`Not allowed: ${t} to ${e}`,text:s,rule:i,places:l,alternatives:r}}};var U=({frame:n})=>n.story.filter(t=>t.kind!=="prose"),bt=class{constructor(t,e){this.art=t;this.#e=e.steps,this.#d(0),this.#i=this.#h(null,null,!1)}art;isRecorded=!0;#e;#n=new Map;#o=0;#t=null;#a=0;#i;#c=()=>{};frame(){return this.#i}listen(t){return this.#c=t,()=>{this.#c=()=>{}}}send(t){queueMicrotask(()=>{let[e,o]=[this.#o,this.#t?.plays.length??0],s=this.#m(t)??null,i=(this.#t?.plays.length??0)-o,r=this.#o===e?i===1:this.#s.before===e&&!o;(this.#o!==e||i)&&this.#a++,this.#i=this.#h(String(t.token),s,r),this.#c()})}get#s(){return this.#e[this.#o]}#r(t,e=this.#o){let o=`${e} ${t}`,s=this.#n.get(o)??{solved:!1,passedOver:!1,hints:0,answers:new Set};return this.#n.set(o,s),s}#p(t){let{solved:e,passedOver:o}=this.#r(t);return e||o}#m(t){let[e,o,{frame:s,fork:i}]=[this.#t,Number(t.task),this.#s];if({first:()=>this.#l(-s.step),back:()=>e?.plays.length?e.takeBack():this.#l(-1),forward:()=>this.#l(1),autoplay:()=>this.#l(1),last:()=>this.#l(s.lastStep-s.step),step:()=>this.#l(Number(t.step)-s.step),chart:()=>this.#l(Number(t.step)-s.step),goto:()=>this.#d(Number(t.id)),return:()=>this.#d(i??this.#o),undo:()=>e?.takeBack(),"take-back":()=>e?.takeBack(),retry:()=>this.#u(o),continue:()=>this.#f(o),answer:()=>this.#g(o,Number(t.choice)),hint:()=>e&&this.#b(e),solution:()=>e&&Object.assign(e,{help:"solution"})}[t.do]?.(),!["play","pass"].includes(t.do)||!e)return;let l=e.play(t.source,t.target);return e.outcome==="solved"&&(this.#r(e.task).solved=!0),l||e.outcome!=="open"?void 0:"That card cannot go there."}#l(t){let e=this.#o;for(let o=Math.abs(t);o>0;o--)e=this.#e[e]?.[t>0?"after":"before"]??e;this.#d(e)}#d(t){let e=this.#s.frame.step;for(let s=this.#e[t];s.frame.step>e;s=this.#e[s.before])for(let{task:i}of U(this.#e[s.before]))this.#r(i,s.before).passedOver=!0;this.#o=t;let o=U(this.#s);this.#u(o.find(({task:s})=>!this.#p(s))?.task??o.length-1)}#u(t){let e=this.#s.exercises[t];this.#t=e?new gt(t,e):null}#f(t){let[e,o]=[this.#s,this.#p(t)],s=U(e)[t];this.#r(t).passedOver=!0,this.#l(s===e.frame.story.at(-1)||o&&s===U(e).at(-1)?1:0)}#g(t,e){let[o,s]=[this.#r(t),U(this.#s)[t]];o.answers.add(e),o.solved||=s.choices[e]?.right===!0,this.#t?.plays.length||this.#l(0)}#b(t){let[e,o]=[this.#r(t.task),U(this.#s)[t.task]];e.hints<o.hints.length?e.hints++:t.help="next"}#v(){let[t,e]=[[],this.#t];for(let o of this.#s.frame.story){if(o.kind==="prose"){t.push(o);continue}if(e?.plays.length&&o.task>e.task)break;let{answers:s,hints:i,solved:r}=this.#r(o.task),l=!this.#p(o.task);if(o.kind==="question"){let a=o.choices.map((d,u)=>s.has(u)?d:{...d,right:null});t.push({...o,canSkip:l,choices:a})}else{let a=e?.task===o.task?e:null,d=a?.recorded.tooLarge?{reply:a.recorded.tooLarge}:{},u=o.hints.slice(0,i);t.push({...o,canSkip:l,solvedBefore:r,hints:u,...a?.item(),...d})}if(l)break}return t}#h(t,e,o){let s=this.#t?.shown(this.#s.frame)??this.#s.frame;return{...s,story:this.#v(),events:o?s.events:[],revision:this.#a,reply:{token:t,failed:!1,exists:!1},notice:e}}};function Un(n,t=""){let e=atob(n),o=new Uint8Array(e.length);for(let i=0;i<o.length;i++)o[i]=e.charCodeAt(i);let s=new Blob([o]).stream().pipeThrough(new DecompressionStream("gzip"));return new Response(s,{headers:{"content-type":t}}).blob()}async function je(n){let t=[],e=s=>t[t.push(s)-1],o=s=>typeof s=="number"?s<0?t[-s-1]:s:typeof s=="string"?s.length<5?s:e(s):Array.isArray(s)?e(s.map(o)):s===null||typeof s!="object"?s:e(Object.fromEntries(Object.entries(s).map(([i,r])=>[i,o(r)])));return o(JSON.parse(await(await Un(n)).text()))}async function Ge(n,t){try{let[e="",...o]=t.split(" "),s=await je(e),i="live"in s?new ft(s.art,s.live,o):new bt(s.art,s.recording);n.replaceChildren();let r=new mt(n,i);return()=>r.close()}catch(e){return n.append(`This table could not start. The file may be damaged, or the browser too old. (${e})`),()=>{}}}for(let n of document.querySelectorAll("[data-skipbo]")){let t=n.dataset.skipbo??"";delete n.dataset.skipbo,Ge(n,t)}Object.assign(globalThis,{skipboMount:Ge});
