var ue=globalThis,_e=t=>t,Y=ue.trustedTypes,Se=Y?Y.createPolicy("lit-html",{createHTML:t=>t}):void 0,me="$lit$",A=`lit$${Math.random().toFixed(9).slice(2)}$`,he="?"+A,St=`<${he}>`,H=document,O=()=>H.createComment(""),j=t=>t===null||typeof t!="object"&&typeof t!="function",fe=Array.isArray,Ce=t=>fe(t)||typeof t?.[Symbol.iterator]=="function",pe=`[ 	
\f\r]`,B=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ee=/-->/g,Me=/>/g,M=RegExp(`>|${pe}(?:([^\\s"'>=/]+)(${pe}*=${pe}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Re=/'/g,He=/"/g,Ne=/^(?:script|style|textarea|title)$/i,ge=t=>(e,...n)=>({_$litType$:t,strings:e,values:n}),c=ge(1),te=ge(2),xn=ge(3),v=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Le=new WeakMap,R=H.createTreeWalker(H,129);function Pe(t,e){if(!fe(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return Se!==void 0?Se.createHTML(e):e}var Ie=(t,e)=>{let n=t.length-1,i=[],r,a=e===2?"<svg>":e===3?"<math>":"",o=B;for(let l=0;l<n;l++){let s=t[l],p,m,d=-1,h=0;for(;h<s.length&&(o.lastIndex=h,m=o.exec(s),m!==null);)h=o.lastIndex,o===B?m[1]==="!--"?o=Ee:m[1]!==void 0?o=Me:m[2]!==void 0?(Ne.test(m[2])&&(r=RegExp("</"+m[2],"g")),o=M):m[3]!==void 0&&(o=M):o===M?m[0]===">"?(o=r??B,d=-1):m[1]===void 0?d=-2:(d=o.lastIndex-m[2].length,p=m[1],o=m[3]===void 0?M:m[3]==='"'?He:Re):o===He||o===Re?o=M:o===Ee||o===Me?o=B:(o=M,r=void 0);let f=o===M&&t[l+1].startsWith("/>")?" ":"";a+=o===B?s+St:d>=0?(i.push(p),s.slice(0,d)+me+s.slice(d)+A+f):s+A+(d===-2?l:f)}return[Pe(t,a+(t[n]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),i]},G=class t{constructor({strings:e,_$litType$:n},i){let r;this.parts=[];let a=0,o=0,l=e.length-1,s=this.parts,[p,m]=Ie(e,n);if(this.el=t.createElement(p,i),R.currentNode=this.el.content,n===2||n===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(r=R.nextNode())!==null&&s.length<l;){if(r.nodeType===1){if(r.hasAttributes())for(let d of r.getAttributeNames())if(d.endsWith(me)){let h=m[o++],f=r.getAttribute(d).split(A),g=/([.?@])?(.*)/.exec(h);s.push({type:1,index:a,name:g[2],strings:f,ctor:g[1]==="."?X:g[1]==="?"?J:g[1]==="@"?Z:C}),r.removeAttribute(d)}else d.startsWith(A)&&(s.push({type:6,index:a}),r.removeAttribute(d));if(Ne.test(r.tagName)){let d=r.textContent.split(A),h=d.length-1;if(h>0){r.textContent=Y?Y.emptyScript:"";for(let f=0;f<h;f++)r.append(d[f],O()),R.nextNode(),s.push({type:2,index:++a});r.append(d[h],O())}}}else if(r.nodeType===8)if(r.data===he)s.push({type:2,index:a});else{let d=-1;for(;(d=r.data.indexOf(A,d+1))!==-1;)s.push({type:7,index:a}),d+=A.length-1}a++}}static createElement(e,n){let i=H.createElement("template");return i.innerHTML=e,i}};function L(t,e,n=t,i){if(e===v)return e;let r=i!==void 0?n._$Co?.[i]:n._$Cl,a=j(e)?void 0:e._$litDirective$;return r?.constructor!==a&&(r?._$AO?.(!1),a===void 0?r=void 0:(r=new a(t),r._$AT(t,n,i)),i!==void 0?(n._$Co??=[])[i]=r:n._$Cl=r),r!==void 0&&(e=L(t,r._$AS(t,e.values),r,i)),e}var Q=class{constructor(e,n){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:n},parts:i}=this._$AD,r=(e?.creationScope??H).importNode(n,!0);R.currentNode=r;let a=R.nextNode(),o=0,l=0,s=i[0];for(;s!==void 0;){if(o===s.index){let p;s.type===2?p=new P(a,a.nextSibling,this,e):s.type===1?p=new s.ctor(a,s.name,s.strings,this,e):s.type===6&&(p=new ee(a,this,e)),this._$AV.push(p),s=i[++l]}o!==s?.index&&(a=R.nextNode(),o++)}return R.currentNode=H,r}p(e){let n=0;for(let i of this._$AV)i!==void 0&&(i.strings!==void 0?(i._$AI(e,i,n),n+=i.strings.length-2):i._$AI(e[n])),n++}},P=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,n,i,r){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=n,this._$AM=i,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,n=this._$AM;return n!==void 0&&e?.nodeType===11&&(e=n.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,n=this){e=L(this,e,n),j(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==v&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Ce(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&j(this._$AH)?this._$AA.nextSibling.data=e:this.T(H.createTextNode(e)),this._$AH=e}$(e){let{values:n,_$litType$:i}=e,r=typeof i=="number"?this._$AC(e):(i.el===void 0&&(i.el=G.createElement(Pe(i.h,i.h[0]),this.options)),i);if(this._$AH?._$AD===r)this._$AH.p(n);else{let a=new Q(r,this),o=a.u(this.options);a.p(n),this.T(o),this._$AH=a}}_$AC(e){let n=Le.get(e.strings);return n===void 0&&Le.set(e.strings,n=new G(e)),n}k(e){fe(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,i,r=0;for(let a of e)r===n.length?n.push(i=new t(this.O(O()),this.O(O()),this,this.options)):i=n[r],i._$AI(a),r++;r<n.length&&(this._$AR(i&&i._$AB.nextSibling,r),n.length=r)}_$AR(e=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);e!==this._$AB;){let i=_e(e).nextSibling;_e(e).remove(),e=i}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},C=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,n,i,r,a){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=n,this._$AM=r,this.options=a,i.length>2||i[0]!==""||i[1]!==""?(this._$AH=Array(i.length-1).fill(new String),this.strings=i):this._$AH=u}_$AI(e,n=this,i,r){let a=this.strings,o=!1;if(a===void 0)e=L(this,e,n,0),o=!j(e)||e!==this._$AH&&e!==v,o&&(this._$AH=e);else{let l=e,s,p;for(e=a[0],s=0;s<a.length-1;s++)p=L(this,l[i+s],n,s),p===v&&(p=this._$AH[s]),o||=!j(p)||p!==this._$AH[s],p===u?e=u:e!==u&&(e+=(p??"")+a[s+1]),this._$AH[s]=p}o&&!r&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},X=class extends C{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},J=class extends C{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},Z=class extends C{constructor(e,n,i,r,a){super(e,n,i,r,a),this.type=5}_$AI(e,n=this){if((e=L(this,e,n,0)??u)===v)return;let i=this._$AH,r=e===u&&i!==u||e.capture!==i.capture||e.once!==i.once||e.passive!==i.passive,a=e!==u&&(i===u||r);r&&this.element.removeEventListener(this.name,this,i),a&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},ee=class{constructor(e,n,i){this.element=e,this.type=6,this._$AN=void 0,this._$AM=n,this.options=i}get _$AU(){return this._$AM._$AU}_$AI(e){L(this,e)}},De={M:me,P:A,A:he,C:1,L:Ie,R:Q,D:Ce,V:L,I:P,H:C,N:J,U:Z,B:X,F:ee},Et=ue.litHtmlPolyfillSupport;Et?.(G,P),(ue.litHtmlVersions??=[]).push("3.3.3");var ne=(t,e,n)=>{let i=n?.renderBefore??e,r=i._$litPart$;if(r===void 0){let a=n?.renderBefore??null;i._$litPart$=r=new P(e.insertBefore(O(),a),a,void 0,n??{})}return r._$AI(t),r};var $={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},y=t=>(...e)=>({_$litDirective$:t,values:e}),w=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,n,i){this._$Ct=e,this._$AM=n,this._$Ci=i}_$AS(e,n){return this.update(e,n)}update(e,n){return this.render(...n)}};var N=class extends w{constructor(e){if(super(e),this.it=u,e.type!==$.CHILD)throw Error(this.constructor.directiveName+"() can only be used in child bindings")}render(e){if(e===u||e==null)return this._t=void 0,this.it=e;if(e===v)return e;if(typeof e!="string")throw Error(this.constructor.directiveName+"() called with a non-string value");if(e===this.it)return this._t;this.it=e;let n=[e];return n.raw=n,this._t={_$litType$:this.constructor.resultType,strings:n,values:[]}}};N.directiveName="unsafeHTML",N.resultType=1;var T=y(N);var U=class extends N{};U.directiveName="unsafeSVG",U.resultType=2;var Fe=y(U);var I="ABCD";function Ve(t){return t.story.find(e=>e.kind==="exercise"&&e.active)}var D=t=>t==="W"?"wild":t.replace("wild-","wild as "),be=t=>`${t} card${t===1?"":"s"}`,ze=t=>t.map(D).join(", "),Be=(t,e)=>`${t.prefix}hand ${D(e)}`,Oe=t=>`${t.prefix}hand: ${be(t.handSize)}, face down`,je=(t,e)=>`${t} pile: ${be(e)}`;function ve(t){let e=t.stockTop?`${D(t.stockTop)} on top, ${be(t.stockSize)} left`:"empty";return`${t.prefix}stock: ${e}`}function Ge(t,[e,...n]){return`${t}: ${e?`${D(e)} on top`:"empty"}${n.length?`, then ${ze(n)}`:""}`}function Ue(t,{cards:[e],height:n}){return`${t}: ${e?`shows ${D(e)}`:"empty"}, needs ${n+1}`}function qe(t,e){if(!e)return"";let n=Object.entries(!e.buried&&t.previews[e.place]||{}).filter(([,[r]])=>r),i=n.length?`It can go on ${n.map(([r])=>r).join(", ")}`:"No pile can take it";return`Picked ${D(e.card)}. ${i}.`}function We(t,{board:e,events:n}){let r=e.seats.filter((l,s)=>l.stockSize!==t.board.seats[s]?.stockSize).map(ve),a=e.seats[e.seat],o=e.turn===e.seat&&t.board.turn!==e.turn;if(a?.hand&&(o||n.some(l=>l.to==="hand"))){let l=e.builds.map(s=>s.height+1).join(", ");r.push(`Your hand: ${ze(a.hand)||"empty"}`,`The building piles need ${l}`)}return r.map(l=>`${l}.`).join(" ")}function _(t){let e=t instanceof Element?t:null,n=e?.closest("[data-place]")?.dataset;if(!n?.place)return null;let i=e?.closest("[data-buried]")?.dataset.buried;return{place:n.place,key:n.key??n.place,card:i??n.card??"",buried:i}}var Rt=t=>/(?:^| )(?:build|discard) [A-D]$/.test(t),ie=class{picked=null;#n=null;#t;constructor(e){this.#t=e}previewFor(e){let{picked:n}=this;return n&&!n.buried&&e!==n.place?this.#t.frame.previews[n.place]?.[e]:void 0}get preview(){let e=this.#n,n=e===null?void 0:this.previewFor(e);if(!n||!this.picked)return null;let[i,r,a]=n,[,o="",l=""]=this.#t.frame.rules.find(p=>p[0]===r)??[],s=`${i?"You can play":"You cannot play"} ${this.picked.place} to ${e}`;return{tone:i?"legal":"illegal",heading:s,text:a,rule:{id:r,title:o,origin:l},places:[],alternatives:[]}}choose(e){if(!e)return;let{picked:n}=this;n?.key===e.key?this.pick(null):n&&Rt(e.place)?this.drop(e.place):e.place==="draw"||e.place==="completed"?this.#e(e.place,"hand"):this.pick(e.card?e:null)}pick(e){this.picked=e,this.#n=null,this.#t.announcement=qe(this.#t.frame,e),this.#t.draw()}aimAt(e){!this.picked||e===this.#n||(this.#n=e,this.#t.draw())}drop(e){let{picked:n}=this;n&&this.#e(n.buried?`${n.place} ${n.buried}`:n.place,e)}refresh(e){let{frame:n}=this.#t;if(this.picked&&n.revision!==e.revision){let i=n.board.seat===e.board.seat&&n.step===e.step+1,r=n.events.some(a=>[a.from,a.to].includes(this.picked?.place??""));(!i||r||this.picked.key!==this.picked.place)&&(this.picked=this.#i(n,i))}}#i(e,n){let{picked:i}=this,r=e.board.seats[e.board.seat]?.hand?.indexOf(i?.card??"")??-1;return i?.place.startsWith("hand ")&&n&&r>=0?{...i,key:`hand#${r}`}:null}#e(e,n){this.#t.send({do:"play",source:e,target:n}),this.pick(null)}};var xe={mine:4,alone:4,crowded:3};function F(t,e=!1){return c`<svg class="card" viewBox="0 0 100 140" aria-hidden="true" data-buried=${e?t:u}>${te`<use href="#card-${t}"/>`}</svg>`}function q(t,e,n){let{place:i,card:r,key:a=i,tabStop:o=!0}=e,{picker:l,frame:s}=t,p=l.previewFor(i)?.[0]??!1,{places:m,alternatives:d,tone:h}=s.status,f=m.includes(i)?h:d.includes(i)?"advice":u;return c`<button class="card-place" data-place=${i} data-key=${a} data-card=${r??u}
    data-mark=${l.picked?u:f} ?data-target=${p} tabindex=${o?0:-1}
    aria-label="${e.label}${p?", can take the picked card":""}"
    aria-pressed=${l.picked?.key===a}>${n}</button>`}var we=t=>t?c`<span class="count" aria-hidden="true">${t}</span>`:u;function $e(t,e,n=!1){let i=[...t,...n?["back"]:[]].reverse();return c`<span class="stack" ?data-thick=${(e??0)>2}>${i.map(r=>F(r))}${we(e)}</span>`}var re=(t,e,n)=>c`<div class="spot ${n}"><span class="label" aria-hidden="true">${t}</span>${e}</div>`;function Ht(t,e,n,i,r){let a=e.discards[n]??[],o=`${e.prefix}discard ${I[n]}`,l=a.slice(0,i).reverse(),s=(g,b)=>!t.frame.isGame&&b<l.length-1&&g!==a[0],p=a.length>i,m=c`<span class="fan">${l.map((g,b)=>F(g,s(g,b)))}${we(p?a.length:null)}</span>`,d={place:o,label:Ge(o,a),card:a[0],tabStop:r},h=p?c`<span class="whole-pile" aria-hidden="true">top${a.map(g=>c`<b>${g==="W"?"\u2605":g}</b>`)}</span>`:u,f=e.prefix?I[n]:c`<span class="wordy">discard </span>${I[n]}`;return re(f,c`${q(t,d,m)}${h}`,"discard")}function Ke(t,e,n,i){let r={place:`${e.prefix}stock`,label:ve(e),card:e.stockTop,tabStop:i},a=$e(e.stockTop?[e.stockTop]:[],e.stockSize,e.stockSize>1);return c`<div class="piles" style="--fan:${n}">${re("stock",q(t,r,a),"stock")}${e.discards.map((o,l)=>Ht(t,e,l,n,i))}</div>`}function Ye(t,e,n){let i=`${e.prefix}hand`;return e.hand?c`<div class="hand" data-area=${i}>${e.hand.map((r,a)=>{let o={place:`${i} ${r}`,key:`${i}#${a}`,label:Be(e,r),card:r};return q(t,{...o,tabStop:n},F(r))})}</div>`:c`<div class="hand face-down" data-area=${i} role="img" aria-label=${Oe(e)}>${Array.from({length:e.handSize},()=>F("back"))}${we(e.handSize)}</div>`}function Qe(t,e,n){let{board:i,scores:r}=t.frame,a=e===i.seat&&!n.bot&&(t.frame.isGame||n.name==="You"),o=i.winners.includes(e)?"winner":i.turn===e?a?"your turn":"to move":"",l=[e===i.partner&&"partner",n.bot&&"bot",r&&`${r[e]} pts`];return c`<div class="who"><bdi class="name" title=${n.name}>${n.name}</bdi>
    <span class="notes">${l.filter(Boolean).join(" \xB7 ")}</span><span class="pill">${o||u}</span></div>`}function Lt(t,e,n){let{board:i,can:r}=t.frame,a=r.move&&(i.turn===e||e===i.partner&&i.turn===i.seat),o=i.seats.length>2?xe.crowded:xe.alone;return c`<div class="seat rival" role="group" aria-label=${n.name} ?data-turn=${i.turn===e}
    ?data-partner=${e===i.partner}>
    ${Qe(t,e,n)}${Ke(t,n,o,a)}${Ye(t,n,a)}</div>`}function Ct(t){let{builds:e,draw:n,completed:i}=t.frame.board,r=(o,l)=>{let s={place:o,label:je(o,l),tabStop:!1};return re(o,q(t,s,$e([],l,l>0)),o)},a=(o,l)=>{let s=`build ${I[l]}`,p={place:s,label:Ue(s,o),card:o.cards[0]},m=c`<b>${I[l]}</b> needs ${o.height+1}`;return re(m,q(t,p,$e(o.cards,null)),"build")};return c`<div class="centre" role="group" aria-label="Shared piles">
    ${r("draw",n)}<div class="builds">${e.map(a)}</div>${r("completed",i)}</div>`}function Nt(t,e){let{board:n,can:i,botIsDue:r,isGame:a,summary:o}=t.frame,l=(s,p,m=!0)=>c`<button class="felt-button" data-action=${s} ?data-next=${m} @click=${()=>t.send(s)}>${p}</button>`;return n.curtain?c`<div class="curtain"><p>Pass the screen to <bdi>${e.name}</bdi>.</p>${l("unveil","Show the hand")}</div>`:i.pass?l("pass","Pass"):r?l("skip-bots","Skip ahead",!1):i.return?l("return",a?"Back to the game":"Back to the lesson",!1):o?.next&&t.summaryClosed?l("next-round","Next round"):u}function Pt(t){let{summary:e}=t.frame;if(!e||t.summaryClosed)return u;let n=()=>{t.summaryClosed=!0,t.draw()},i=c`<table><tr><th>Player</th><th>This round</th><th>Total</th></tr>${e.rows.map(([a,o,l])=>c`<tr><th scope="row">${a}</th><td>${o?`+${o}`:"\u2013"}</td><td>${l}</td></tr>`)}</table>`,r=c`<button class="primary" data-action="next-round" data-next @click=${()=>t.send("next-round")}>Next round</button>`;return c`<div class="summary panel" role="group" aria-label="Result">
    <button class="close" aria-label="Hide the result" @click=${n}>✕</button>
    <p class="heading">${e.heading}</p><p>${e.text}</p>${e.rows.length?i:u}
    ${e.goal?c`<div class="row"><span>${e.goal}</span>${e.next?r:u}</div>`:u}
  </div>`}function Xe(t){let{board:e}=t.frame,{picker:n}=t,i=e.seats[e.seat],r=e.seats.slice(1).map((o,l)=>(e.seat+1+l)%e.seats.length),a=o=>n.aimAt(_(o.target)?.place??null);return c`<div class="board" data-seats=${e.seats.length}
    @click=${o=>n.choose(_(o.target))} @pointerover=${a} @focusin=${a}>
    <div class="felt">
      <div class="rivals">${r.map(o=>Lt(t,o,e.seats[o]))}</div>
      ${Ct(t)}
      <div class="seat mine" role="group" aria-label="${i.name}, the seat in view">
        ${Qe(t,e.seat,i)}${Ke(t,i,xe.mine,!0)}${Ye(t,i,!0)}
        <div class="prompt">${Nt(t,i)}</div>
      </div>
    </div>${Pt(t)}</div>`}var Je=[["1 to 5","Pick a hand card, counting from the left"],["S","Pick the stock card"],["A to D","Put the picked card on that building pile"],["Shift + A to D","Put the picked card on that discard pile, or pick the pile's top card"],["T","Pick your partner's piles, one after another"],["Esc","Put the card back, or close a panel"],["Arrows, Enter","Go from pile to pile, and pick or put. Off the piles, \u2190 and \u2192 step"],["[ and ]","Step back and forward"],["Home, End","Go to the first or the last step"],["N","Go on: pass, show the hand, skip a bot's turn, next round, back to the lesson"],["U","Undo your last move"],["P","Autoplay, or pause"],["H","Hint"],["R","Rules"],["?","This sheet"]],ye={"[":"back","]":"forward",arrowleft:"back",arrowright:"forward",home:"first",end:"last",u:"undo",p:"autoplay",r:"rules","?":"help"},It={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]};function Ze(t,e){e.key==="Tab"||e.key==="Enter"&&e.shiftKey||(e.stopPropagation(),Dt(t,e)&&e.preventDefault())}function Dt(t,e){let n=e.target;if(e.key==="Escape")return t.dialog?t.closeDialog():t.picker.pick(null),!0;let i=n.matches("textarea, select, input:not([type=range])"),r=n.matches("[type=range]")&&/^(?:Arrow|Home|End)/.test(e.key),a=(e.ctrlKey||e.metaKey||e.altKey)&&!/[[\]]/.test(e.key);if(t.dialog||i||r||a)return!1;let o=It[e.key];if(o&&n.dataset.place)return zt(t,n,o);if(o?.[1]&&n.closest(".moves"))return Bt(t,n,o[1]);let l=e.key.toLowerCase(),s=Vt(t,l,e);if(s){s.focus({preventScroll:!0});let m=_(s);return l==="t"?t.picker.pick(m):(t.picker.picked||!m?.place.startsWith("build"))&&t.picker.choose(m),!0}let p=Ft(t,l);return p?.click(),!!p}function Ft(t,e){return e==="n"?t.find("[data-next]")??t.find(".prompt button"):e==="h"?t.find(`${Ve(t.frame)?".story":".toolbar"} [data-action=hint]`):e in ye?t.find(`.toolbar [data-action=${ye[e]}]`):null}function Vt(t,e,n){let{board:i,can:r}=t.frame,a=i.seats[r.move?i.turn??i.seat:i.seat]?.prefix,o=p=>t.find(`[data-key="${CSS.escape(p)}"]`),l=/^(?:Digit)?([1-5])$/.exec(n.key)??/^Digit([1-5])$/.exec(e in ye?"":n.code);if(l)return o(`${a}hand#${Number(l[1])-1}`);if(e==="s")return o(`${a}stock`);if(/^[a-d]$/.test(e))return o(`${n.shiftKey?`${a}discard`:"build"} ${e.toUpperCase()}`);if(e!=="t")return null;let s=[...t.root.querySelectorAll("[data-partner] .piles [data-card]")];return s[(s.findIndex(p=>p.dataset.key===t.picker.picked?.key)+1)%s.length]}function zt(t,e,[n,i]){let r=e.getBoundingClientRect(),a=s=>{let p=s.getBoundingClientRect(),[m,d]=[p.left-r.left,p.top-r.top],[h,f]=[m*n+d*i,Math.abs(m*i+d*n)];return h>16?h+f*(n?6:1):Number.POSITIVE_INFINITY},o=[...t.root.querySelectorAll("[data-place]")],[l]=o.filter(s=>Number.isFinite(a(s))).sort((s,p)=>a(s)-a(p));return l?.focus(),!0}function Bt(t,e,n){let i=[...t.root.querySelectorAll(".moves button")];return i[i.indexOf(e)+n]?.focus(),!0}var{I:Ot}=De,et=t=>t;var nt=t=>t.strings===void 0,tt=()=>document.createComment(""),V=(t,e,n)=>{let i=t._$AA.parentNode,r=e===void 0?t._$AB:e._$AA;if(n===void 0){let a=i.insertBefore(tt(),r),o=i.insertBefore(tt(),r);n=new Ot(a,o,t,t.options)}else{let a=n._$AB.nextSibling,o=n._$AM,l=o!==t;if(l){let s;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(s=t._$AU)!==o._$AU&&n._$AP(s)}if(a!==r||l){let s=n._$AA;for(;s!==a;){let p=et(s).nextSibling;et(i).insertBefore(s,r),s=p}}}return n},S=(t,e,n=t)=>(t._$AI(e,n),t),jt={},z=(t,e=jt)=>t._$AH=e,it=t=>t._$AH,oe=t=>{t._$AR(),t._$AA.remove()};var W=y(class extends w{constructor(t){if(super(t),t.type!==$.PROPERTY&&t.type!==$.ATTRIBUTE&&t.type!==$.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!nt(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===v||e===u)return e;let n=t.element,i=t.name;if(t.type===$.PROPERTY){if(e===n[i])return v}else if(t.type===$.BOOLEAN_ATTRIBUTE){if(!!e===n.hasAttribute(i))return v}else if(t.type===$.ATTRIBUTE&&n.getAttribute(i)===e+"")return v;return z(t),e}});var Gt=["Ben","Cara","Dev","Eli","Fay","Gus"],Ut=[["teams",!0,!1,"Partners, sitting opposite (4 or 6 seats)"],["partner_piles",!1,!0,"House rule: partners keep to their own piles"],["building_piles",3,4,"House rule: only three building piles"],["discard_wilds",!1,!0,"House rule: wilds cannot be discarded"],["recycle_discards",!0,!1,"House rule: recycle discards when the cards run out"]];function rt({board:t,options:e,bots:n}){return{kind:"new-game",seats:t.seats.map(({name:r,bot:a})=>({name:r,bot:a&&n.includes(a)?a:""})),rules:{...e},first:"cut"}}function ot(t,e){let{seats:n,rules:i}=e,{bots:r,step:a}=t.frame,o=d=>h=>{d(h.target),t.draw()},l=d=>{for(let h of Gt)n.some(f=>f.name===h)||n.push({name:h,bot:"greedy"});n.length=d,e.first!=="cut"&&e.first>=d&&(e.first="cut")},s=(d,h,f)=>c`<option value=${d} .selected=${W(d===f)}>${h}</option>`,p=(d,h,f)=>c`<label>${h} <input type="number" name=${d} min="1" ?required=${!f} placeholder=${f}
      value=${i[d]??""} @change=${o(g=>Object.assign(i,{[d]:g.value?Number(g.value):null}))}></label>`;return c`<form @submit=${d=>{d.preventDefault(),ae(t,e,{do:"new-game",seats:n,rules:i,first:e.first})}}><div class="columns"><div>
    <label>Seats <select name="seats" data-first @change=${o(d=>l(Number(d.value)))}>${[2,3,4,5,6].map(d=>s(d,d,n.length))}</select></label>
    ${n.map((d,h)=>c`<div class="row seat-row">
        <input aria-label="Name of seat ${h+1}" required .value=${W(d.name)}
          @input=${o(f=>Object.assign(d,{name:f.value}))}>
        <select aria-label="Who plays seat ${h+1}" @change=${o(f=>Object.assign(d,{bot:f.value}))}>
          ${s("","a person",d.bot)}${r.map(f=>s(f,`${f} bot`,d.bot))}</select></div>`)}
    <label>Who starts <select name="first"
      @change=${o(d=>Object.assign(e,{first:d.value==="cut"?"cut":Number(d.value)}))}>
      ${s("cut","cut for dealer",e.first)}${n.map((d,h)=>s(h,d.name,e.first))}</select></label>
    </div><div>
    ${p("stock_size","Cards in each stock","usual")}<p class="caption">10 makes a short game.</p>
    ${p("match_points","Points to win the match","")}
    ${Ut.map(([d,h,f,g])=>c`<label><input type="checkbox" name=${d} ?checked=${i[d]===h}
        @change=${o(b=>Object.assign(i,{[d]:b.checked?h:f}))}> ${g}</label>`)}</div></div>
    <div class="row"><button class="primary" data-action="confirm">Deal</button>${a?c`<span class="caption">This replaces the game on the table. Save it first to keep it.</span>`:u}</div></form>`}function ae(t,e,n){t.send(n,({reply:i,notice:r})=>{if(t.dialog===e){if(!i.failed)return t.closeDialog();Object.assign(e,{error:r,exists:i.exists}),t.draw()}})}function qt(t,e){return c`<p tabindex="-1" ?data-first=${!e}><b>Printed</b> rules come from the game's instruction sheet.
      <b>Inferred</b> rules fill its gaps. <b>House</b> rules were chosen for this table.</p>
    <ul class="rulebook">${t.frame.rules.map(([n,i,r,a])=>c`<li tabindex="-1" data-rule=${n} ?data-first=${n===e}><b>${i}</b> <span class="origin">${r}</span><br>${a}</li>`)}</ul>`}function Wt(){return c`<p tabindex="-1" data-first>Click a card and then a pile, or drag the card there. Point at a pile first to
      see whether the card may go there, and why. Point at a deep discard pile to read all of it.</p>
    <table class="keys">${Je.map(([t,e])=>c`<tr><th scope="row"><kbd>${t}</kbd></th><td>${e}</td></tr>`)}</table>`}function Kt(t,e){let{isGame:n,editor:i}=t.frame,r=l=>{l.preventDefault();let s=new FormData(l.target),p=l.submitter?.dataset.action==="replace";ae(t,e,{do:"save",name:s.get("name"),asLesson:s.has("lesson"),replace:p})},a=()=>t.open({kind:"save"}),o=c`<label><input type="checkbox" name="lesson" ?checked=${i!==null}>
    As a lesson: it opens at the first step, with no bots</label>`;return c`<form @submit=${r}>
    <label>File name <input name="name" data-first required value=${n?"my-game.md":"my-lesson.md"}
      @input=${e.exists?a:u}></label>${n?o:u}
    <div class="row"><button class="primary" data-action="confirm">Save</button>${e.exists?c`<button data-action="replace">Replace that file</button>`:u}</div></form>`}function Yt(t,e){let n=e.steps>1?`, and the ${e.steps-1} that follow it`:"";return c`<p>This deletes the move${n}, with any notes.</p><div class="row">
    <button data-first @click=${()=>t.closeDialog()}>Keep it</button>
    <button data-action="confirm" @click=${()=>ae(t,e,{do:"remove"})}>Delete</button></div>`}function Qt(t,e){switch(e.kind){case"rules":return["The rules at this table",qt(t,e.rule)];case"help":return["How to play here",Wt()];case"save":return["Save",Kt(t,e)];case"remove":return["Delete this move?",Yt(t,e)];case"new-game":return["New game",ot(t,e)]}}function at(t){let{dialog:e}=t;if(!e)return u;let[n,i]=Qt(t,e);return c`<div class="backdrop"><div class="dialog panel" role="dialog" aria-label=${n}>
    <button class="close" aria-label="Close" @click=${()=>t.closeDialog()}>✕</button>
    <p class="heading">${n}</p><div class="body" tabindex="0">${i}</div>
    ${e.error?c`<p class="error" role="alert">${e.error}</p>`:u}</div></div>`}var E={Slow:2600,Normal:1200,Fast:400,Instant:0},st="skipbo-widget-speed",Xt=30,se=class{speed="Normal";#n=!1;#t=!1;#i;#e;constructor(e){this.#e=e;try{let n=localStorage.getItem(st)??"";n in E&&(this.speed=n)}catch{}}get isRunning(){return this.#n||this.#e.frame.botIsDue&&!this.#t}setSpeed(e){this.speed=e;try{localStorage.setItem(st,e)}catch{}this.schedule()}toggle(){let e=!this.isRunning;this.#t=!e&&this.#e.frame.botIsDue,this.#n=e&&!this.#e.frame.botIsDue&&this.#e.frame.can.forward,this.stop(),this.isRunning&&this.#r(),this.#e.draw()}interrupt(){this.#n=!1,this.schedule()}schedule(){let{frame:e}=this.#e;this.stop();let n=e.story.some(i=>i.kind!=="prose"&&i.canSkip);this.#n&&=e.can.forward&&!n,this.#t&&=e.botIsDue,this.isRunning&&(this.#i=setTimeout(()=>this.#r(),this.#o(e)))}stop(){clearTimeout(this.#i)}#o(e){let n=e.story.reduce((r,a)=>r+("html"in a?a.html.length:0),0),i=E[this.speed]/E.Normal;return this.#n?100+i*(2e3+n*Xt):E[this.speed]}#r(){this.#e.link.isIdle&&this.#e.link.send({do:this.#n?"autoplay":"bot",revision:this.#e.frame.revision})}};var Jt=340,ke=70;function Te(t,e,n){let i=document.createElement("div"),r=t.find(".sky");ne(F(e),i);let a=r.getBoundingClientRect();return i.style.cssText=`left:${n.left-a.left}px;top:${n.top-a.top}px;width:${n.width}px`,r.appendChild(i)}function le(t,e){let n=CSS.escape(e),i=t.find(`[data-place="${n}"], [data-area="${n}"]`)??t.find(`[data-area="${CSS.escape(e.replace(/ \w+$/,""))}"]`);return[...i?.querySelectorAll(".card")??[]].at(-1)??i?.firstElementChild??i}function Ae(t,e){let n=le(t,e)?.getBoundingClientRect();return n&&new DOMRect(n.left,n.top,Math.min(n.width,70),n.height)}function lt(t,e){let n=t.find(".sky .dropped"),[i]=e.events,r=matchMedia("(prefers-reduced-motion: reduce)").matches||t.pacer.speed==="Instant",a=e.board.seat!==t.frame.board.seat,o=i&&!r?n?.getBoundingClientRect()??Ae(t,i.from):void 0;for(let l of t.root.querySelectorAll(".sky > :not(.dragged)"))l.remove();if(o)return()=>{let l=Math.min(Jt,E[t.pacer.speed]*.6),s=0;for(let p of e.events){let m=p===i&&!a?o:Ae(t,p.from),d=Ae(t,p.to);m&&d&&(s=Zt(t,p,m,d,s,l))}}}function Zt(t,e,n,i,r,a){let o=Math.min(e.cards,5),l=`translate(${i.left-n.left}px,${i.top-n.top}px) scale(${i.width/n.width})`,s=e.kind==="complete"?a:0;for(let m=0;m<o;m++){let d=Te(t,e.card,n);d.style.opacity="0",s&&d.animate({opacity:[1,1]},{delay:r,duration:s+m*ke});let h={delay:r+s+m*ke,duration:a,easing:"ease-in-out"};d.animate({transform:["none",l],opacity:[1,1]},h).onfinish=()=>d.remove()}let p=le(t,e.to);return e.kind==="move"&&p?.matches(".card")&&p.animate({opacity:[0,0]},r+a),r+s+a+(o-1)*ke}var en=7,tn=400;function dt(t,e){let n=t.find(".table"),i=!1,r=o=>{i&&o.detail&&o.stopPropagation(),i=!1};n.addEventListener("click",r,{capture:!0,signal:e}),n.addEventListener("pointerdown",a,{signal:e});function a(o){let l=_(o.target);if(i=!1,!l?.card||o.button!==0||!o.isPrimary)return;let s=new AbortController,p={signal:s.signal},m=o.target.closest(l.buried?".card":".hand .card")??le(t,l.place),d,h=b=>_(t.root.elementFromPoint(b.clientX,b.clientY))?.place??null,f=b=>{if(b.pointerId!==o.pointerId)return;let[k,x]=[b.clientX-o.clientX,b.clientY-o.clientY];!d&&m&&Math.hypot(k,x)>en&&(d=Te(t,l.card,m.getBoundingClientRect()),d.className="dragged",m.classList.add("lifted"),n.setPointerCapture(b.pointerId),t.picker.pick(l)),d&&(d.style.transform=`translate(${k}px,${x}px)`,t.picker.aimAt(h(b)))},g=b=>{if(b.pointerId!==o.pointerId)return;s.abort();let k=!d&&b.type==="pointerup"&&b.pointerType==="touch";if(i=k||d!==void 0,k&&t.picker.choose(l),!d)return;let x=b.type==="pointerup"?h(b):null,_t=x!==null&&t.picker.previewFor(x)?.[0];m?.classList.remove("lifted"),d.className="dropped",setTimeout(()=>d?.remove(),_t?tn:0),x!==l.place&&(x&&!/(?:^| )hand \w+$/.test(x)?t.picker.drop(x):t.picker.pick(null))};window.addEventListener("pointermove",f,p),window.addEventListener("pointerup",g,p),window.addEventListener("pointercancel",g,p)}}var de=class{health="fine";close;#n;#t;#i=Math.random().toString(36).slice(2);#e=new Map;#o=0;#r;constructor(e,n,i){this.#n=e,this.#t=i;let r=e.listen(()=>this.#l(e.frame(),n),()=>this.#s());this.close=()=>{r(),clearTimeout(this.#r)}}get isIdle(){return this.#e.size===0}send(e,n){let i=`${this.#i}-${this.#o++}`;this.#e.set(i,n),this.#r??=setTimeout(()=>this.#a(this.health==="lost"?"lost":"waiting"),1500);try{this.#n.send({...e,token:i})}catch{this.#a("lost")}}#s(){this.#a("lost"),this.send({do:"hello"})}#l(e,n){let i=e.reply.token??"",r=this.#e.get(i);for(let a of this.#e.has(i)?[...this.#e.keys()]:[])if(this.#e.delete(a),a===i)break;clearTimeout(this.#r),this.#r=this.isIdle?void 0:setTimeout(()=>this.#a("waiting"),1500),this.health="fine",n(e),r?.(e)}#a(e){this.health=e,this.#t()}};var ct=(t,e,n)=>{let i=new Map;for(let r=e;r<=n;r++)i.set(t[r],r);return i},pt=y(class extends w{constructor(t){if(super(t),t.type!==$.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let i;n===void 0?n=e:e!==void 0&&(i=e);let r=[],a=[],o=0;for(let l of t)r[o]=i?i(l,o):o,a[o]=n(l,o),o++;return{values:a,keys:r}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,i]){let r=it(t),{values:a,keys:o}=this.dt(e,n,i);if(!Array.isArray(r))return this.ut=o,a;let l=this.ut??=[],s=[],p,m,d=0,h=r.length-1,f=0,g=a.length-1;for(;d<=h&&f<=g;)if(r[d]===null)d++;else if(r[h]===null)h--;else if(l[d]===o[f])s[f]=S(r[d],a[f]),d++,f++;else if(l[h]===o[g])s[g]=S(r[h],a[g]),h--,g--;else if(l[d]===o[g])s[g]=S(r[d],a[g]),V(t,s[g+1],r[d]),d++,g--;else if(l[h]===o[f])s[f]=S(r[h],a[f]),V(t,r[d],r[h]),h--,f++;else if(p===void 0&&(p=ct(o,f,g),m=ct(l,d,h)),p.has(l[d]))if(p.has(l[h])){let b=m.get(o[f]),k=b!==void 0?r[b]:null;if(k===null){let x=V(t,r[d]);S(x,a[f]),s[f]=x}else s[f]=S(k,a[f]),V(t,r[d],k),r[b]=null;f++}else oe(r[h]),h--;else oe(r[d]),d++;for(;f<=g;){let b=V(t,s[g+1]);S(b,a[f]),s[f++]=b}for(;d<=h;){let b=r[d++];b!==null&&oe(b)}return this.ut=o,z(t,s),v}});var ut=y(class extends w{constructor(){super(...arguments),this.key=u}render(t,e){return this.key=t,e}update(t,[e,n]){return e!==this.key&&(z(t),this.key=e),n}});var nn="```exercise\ngoal: play stock\nhint: Look at your discard piles.\n```",rn="```question\nWhat does pile A need?\nright: This | Why it is right.\nwrong: That | Why it is not.\n```",mt=new WeakMap;function ht(t,e){let n=t.frame.current,i=mt.get(t)??new Map;mt.set(t,i);let r=()=>{let s=i.get(n);s!==void 0&&t.send({do:"note",id:n,text:s},({reply:p})=>{!p.failed&&i.get(n)===s&&i.delete(n),t.draw()})},a=s=>{i.set(n,`${i.get(n)??e.text}

${s}`.trim()),t.draw(),t.find("textarea")?.focus()},o=s=>{i.set(n,s.target.value),t.draw()},l=()=>t.open({kind:"remove",steps:e.removable});return c`<div class="editor">
    <input aria-label="Title" placeholder="Title of the lesson" .value=${e.title}
      @change=${s=>t.send({do:"title",text:s.target.value})}>
    ${ut(n,c`<textarea aria-label="Note on this step" placeholder="A note on this step, in Markdown"
        .value=${i.get(n)??e.text} @input=${o} @blur=${r}></textarea>`)}
    <div class="row">
      <button class="primary" data-action="note" aria-disabled=${!i.has(n)} @click=${r}>${i.has(n)?"Keep note":"Kept"}</button>
      <button @click=${()=>a(nn)}>+ Exercise</button><button @click=${()=>a(rn)}>+ Question</button>
      ${e.canPromote?c`<button data-action="promote" @click=${()=>t.send("promote")}>Make main line</button>`:u}
      ${e.removable?c`<button data-action="remove" @click=${l}>Delete move</button>`:u}
    </div>
    <p class="caption">To add a variation, step back and play another move.</p></div>`}function ft(t,e,n,i,r=!1){return c`<button data-action=${n} class=${r?"primary":u} ?data-next=${r}
    @click=${()=>t.send({do:n,task:e})}>${i}</button>`}function on(t,e){let n=(r,a,o=!1)=>ft(t,e.task,r,a,o);if(!e.active)return[n("retry","Try it again")];if(e.outcome==="lost")return[n("take-back","Take it back",!0),n("retry","Start again")];if(e.outcome==="solved")return[n("continue","Go on",!0),n("retry","Try another way")];let i=e.started?n("retry","Start again"):e.canSkip?n("continue","Skip"):u;return[n("hint","Hint"),n("solution","Solution"),i]}function an(t,e){let n=e.outcome==="open",i=a=>c`<p data-feedback>${a}</p>`,r=c`<ol data-feedback aria-label="Solution">${e.solution.map(a=>c`<li>${a}</li>`)}</ol>`;return c`<div class="task" data-outcome=${e.outcome}>
    <p><b>Your task:</b> ${e.goal}${e.solvedBefore&&n?c` <i>You have solved this one.</i>`:u}</p>
    ${n&&e.active?e.hints.map(a=>i(c`<b>Hint:</b> ${T(a)}`)):u}
    ${e.next?i(c`<b>Hint:</b> ${e.next}`):u}${e.solution.length?r:u}
    ${e.verdict?i(c`<span class="verdict">${e.outcome==="solved"?"\u2713":"\u2715"} ${e.verdict}</span>`):u}
    ${e.reply?i(T(e.reply)):u}
    <div class="row">${on(t,e)}</div></div>`}function sn(t,e){let n=e.choices.some(o=>o.right),i=e.choices.map(({html:o,right:l,reply:s},p)=>c`<button class="choice" data-action="answer" data-right=${l??u}
        @click=${()=>t.send({do:"answer",task:e.task,choice:p})}>${T(o)}</button>${l===null?u:c`<p data-feedback data-right=${l}><span class="verdict">${l?"\u2713 Right.":"\u2715 Not quite."}</span> ${T(s)}</p>`}`),a=e===t.frame.story.findLast(o=>o.kind!=="prose")&&t.frame.can.forward&&n?"Go on":e.canSkip&&!n?"Skip":"";return c`<div class="task" data-outcome=${n?"solved":"open"}>${T(e.html)}${i}${a?c`<div class="row">${ft(t,e.task,"continue",a,n)}</div>`:u}</div>`}function gt(t){return t.frame.story.map(e=>e.kind==="prose"?c`<div class="prose">${T(e.html)}</div>`:e.kind==="exercise"?an(t,e):sn(t,e))}var ln={legal:"\u2713",illegal:"\u2715",info:""};function dn(t){let{preview:e}=t.picker,{tone:n,heading:i,text:r,rule:a}=e??t.frame.status;return c`<div class="status" role="status" tabindex="0" data-tone=${n} ?data-preview=${e!==null}>
    <p class="heading"><span aria-hidden="true">${ln[n]}</span> ${i}</p><p>${r}</p>${a?c`<button class="rule" @click=${()=>t.open({kind:"rules",rule:a.id})}>${a.title} · ${a.origin} rule</button>`:u}</div>`}function cn(t){let{botFault:e}=t.frame;return e?c`<div class="task" data-outcome="lost" role="alert"><p>${e}</p><div class="row">
    <button data-action="retry-bot" @click=${()=>t.send("retry-bot")}>Ask it again</button>
    <button data-action="stand-in" @click=${()=>t.send("stand-in")}>Let greedy make this move</button></div></div>`:u}function pn(t){let{moves:e,current:n}=t.frame;return c`<ol class="moves" aria-label="Moves" @click=${o=>{let l=o.target.closest("button")?.dataset.id;l&&t.send({do:"goto",id:Number(l)})}}>${pt(e,([o,l],s)=>o??`${l} ${e[s+1]?.[0]}`,([o,l,s,p])=>o===null?c`<li class=${l}>${s}</li>`:c`<li class=${l}><button data-id=${o} tabindex=${o===n?0:-1} ?data-note=${p}
          aria-current=${o===n?"step":u}>${l==="or"?"or ":l==="illegal"?"\u2715 ":""}${s}</button></li>`)}</ol>`}function bt(t){let{title:e,caption:n,story:i,editor:r,isGame:a,botFault:o}=t.frame,l=i.some(d=>d.kind!=="prose"),s=r||l?"task":a?"game":"lesson",p=r?ht(t,r):gt(t),m=!(r||i.length||o);return c`<div class="side" data-shape=${s}>
    <div class="masthead"><p class="caption">${n}</p>${e?c`<p class="title">${T(e)}</p>`:u}</div>
    <div class="story" role="group" aria-label="Notes" aria-live=${r?"off":"polite"} tabindex=${m?-1:0}
      ?data-empty=${m}>${cn(t)}${p}</div>
    ${dn(t)}${pn(t)}</div>`}function vt(t,e){let n=(a,o,l)=>{if(!a||!o)return;let[s,p]=[a.getBoundingClientRect(),o.getBoundingClientRect()],m=Math.max(0,Math.min(l,(s.height-p.height)/2));a.scrollTop+=Math.max(p.bottom+m-s.bottom,0)||Math.min(p.top-m-s.top,0)};n(t.find(".moves"),t.find(".moves [aria-current]"),30);let i=t.find(".story");if(!i||JSON.stringify(e.story)===JSON.stringify(t.frame.story))return;let r=[...i.querySelectorAll("[data-feedback]")].at(-1);r?n(i,r,48):i.scrollTop=0}var xt=`.board {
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
.summary .row {
  justify-content: space-between;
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
    font-size: 10.5px;
  }
  .centre .label b {
    font-size: 11px;
  }
  .builds {
    gap: calc(var(--w) * 0.3);
  }
  .completed .label {
    direction: rtl;
    margin-right: -6px;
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
`;var $t=`:host {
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
`;var wt=`/* The board sets the height, and the panel's boxes scroll within it. */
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
`;var yt=()=>matchMedia("(prefers-color-scheme: dark)");function fn(){let{body:t,documentElement:e}=document;if(t.dataset.jpThemeLight)return t.dataset.jpThemeLight==="false";let n=`${t.className} ${t.dataset.theme} ${e.className} ${e.dataset.theme}`.match(/dark|light/);return n?n[0]==="dark":yt().matches}function kt(t,e){let n=()=>t.toggleAttribute("data-dark",fn()),i=new MutationObserver(n);for(let r of[document.body,document.documentElement])i.observe(r,{attributeFilter:["data-jp-theme-light","data-theme","class"]});yt().addEventListener("change",n,{signal:e}),e.addEventListener("abort",()=>i.disconnect()),n()}var gn={first:"M3 3h2v10H3zM13 3v10L5.5 8z",back:"M12 3v10L4 8z",forward:"M4 3v10l8-5z",last:"M11 3h2v10h-2zM3 3v10l7.5-5z"},K=new WeakMap;function At(t,e){let n=K.has(t)&&!t.link.isIdle;K.set(t,e),!n&&t.send({do:"step",step:e},()=>{let i=K.get(t)??e;K.delete(t),i!==e?At(t,i):t.draw()})}function Tt(t){let{frame:e,pacer:n}=t,i=(o,l,s)=>c`<button data-action=${o} aria-label=${l} title=${l} ?data-spent=${!s}
      @click=${()=>t.send(o)}><svg viewBox="0 0 16 16" aria-hidden="true">${te`<path d=${gn[o]}/>`}</svg></button>`,r=(o,l,s,p=!0,m)=>c`<button data-action=${o} aria-disabled=${!p} aria-label=${m??u}
      @click=${()=>p&&s()}>${l}</button>`,a=e.editor!==null;return c`<div class="toolbar" role="group" aria-label="Controls">
    <div class="steps">
      ${i("first","First step",e.step>0)}${i("back","Step back",e.step>0)}
      ${i("forward","Step forward",e.can.forward)}${i("last","Last step",e.step<e.lastStep)}
      <input type="range" aria-label="Step" aria-valuetext="${e.step} of ${e.lastStep}" min="0"
        max=${e.lastStep} .value=${W(String(K.get(t)??e.step))}
        @input=${o=>At(t,o.target.valueAsNumber)}>
    </div>
    <div class="tools">
      ${r("autoplay",n.isRunning?"Pause":"Autoplay",()=>n.toggle(),e.can.forward)}
      <select aria-label="Speed" title="Speed of bots and autoplay"
        @change=${o=>n.setSpeed(o.target.value)}>${Object.keys(E).map(o=>c`<option ?selected=${o===n.speed}>${o}</option>`)}</select>
      ${r("undo","Undo",()=>t.send("undo"),e.can.undo)}
      ${e.isGame?r("new-game","New game",()=>t.open(rt(e))):u}
      <button data-action="edit" aria-pressed=${a} title="Write notes and add variations"
        @click=${()=>t.send({do:"edit",on:!a})}>Edit</button>
      ${r("save","Save",()=>t.open({kind:"save"}))}
      ${r("rules","Rules",()=>t.open({kind:"rules"}))}
      ${r("help","?",()=>t.open({kind:"help"}),!0,"Help and keys")}
    </div></div>`}var bn={waiting:"Waiting for Python: the kernel is busy, or it is not running.",lost:"This table has lost its Python kernel. Run its cell again to get a new one."},ce=class{frame;dialog=null;announcement="";summaryClosed=!1;notice;root;link;pacer;picker=new ie(this);#n;#t=new AbortController;#i=null;constructor(e,n){let i=e.appendChild(document.createElement("div"));i.className="skipbo-table",this.root=i.attachShadow({mode:"open"}),this.#n=n.art,this.frame=n.frame(),this.notice=this.frame.notice,this.pacer=new se(this),this.link=new de(n,r=>this.#e(r),()=>this.draw()),kt(i,this.#t.signal),this.draw(),dt(this,this.#t.signal),this.link.send({do:"hello"})}close(){this.#t.abort(),this.link.close(),this.pacer.stop(),this.root.host.remove()}send(e,n){let i=typeof e=="string"?{do:e}:e;this.notice=null,this.pacer.interrupt(),this.link.send({...i,revision:this.frame.revision},n)}find(e){return this.root.querySelector(e)}get focused(){return this.root.activeElement}open(e){this.#i=this.dialog?this.#i:this.focused,this.dialog=e,this.draw(),this.find(".dialog [data-first]")?.focus()}closeDialog(){this.dialog=null,this.draw(),(this.#i?.isConnected?this.#i:this.find(".table"))?.focus({preventScroll:!0})}draw(){let e=this.focused;if(ne(this.#o(),this.root),e&&!this.focused){let n=[e.isConnected?e:null,this.find("[data-next]"),this.find(".hand .card-place")];for(let i of[...n,this.find(".table")])this.focused||i?.focus({preventScroll:!0})}}#e(e){let n=this.frame,i=e.revision!==n.revision,r=i?lt(this,e):void 0;this.frame=e,this.notice=this.dialog&&e.reply.failed?null:e.notice??this.notice,this.summaryClosed&&=!i,this.picker.refresh(n),i&&(this.announcement=We(n,e)),this.pacer.schedule(),this.draw(),i&&this.focused?.closest(".board, .table:focus")&&this.find(".board [data-next]")?.focus(),requestAnimationFrame(()=>{this.frame===e&&r?.(),vt(this,n)})}#o(){let{frame:e,link:n}=this,i=n.health==="fine"?this.notice:bn[n.health],r=()=>{this.notice=null,this.draw()};return c`<style>${$t}${xt}${wt}</style>
      <svg class="art" aria-hidden="true"><defs>${Fe(this.#n)}</defs></svg>
      <div class="table" role="group" aria-label="Skip-Bo table" tabindex="-1" data-health=${n.health}
        data-revision=${e.revision} @keydown=${a=>Ze(this,a)}>
        <div class="layout" ?inert=${this.dialog!==null}>${Xe(this)}${Tt(this)}${bt(this)}</div>
        <div class="notice" role="alert">${i?c`<p>${i}</p>${n.health==="fine"?c`<button aria-label="Dismiss" @click=${r}>✕</button>`:u}`:u}</div>
        <div class="unseen" aria-live="polite">${this.announcement}</div>
        ${at(this)}
        <div class="sky" aria-hidden="true"></div>
      </div>`}};function vn(t){return{art:t.get("_art"),frame:()=>t.get("_frame"),send:e=>t.send(e),listen(e,n){let i=Object.entries({"change:_frame":e,comm_live_update:n,"comm:close":n});for(let[r,a]of i)t.on(r,a);return()=>{for(let[r,a]of i)t.off(r,a)}}}}var rr={render({model:t,el:e}){let n=new ce(e,vn(t));return()=>n.close()}};export{rr as default};
