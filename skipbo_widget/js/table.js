var fe=globalThis,He=t=>t,ee=fe.trustedTypes,Le=ee?ee.createPolicy("lit-html",{createHTML:t=>t}):void 0,ge="$lit$",T=`lit$${Math.random().toFixed(9).slice(2)}$`,be="?"+T,Ft=`<${be}>`,L=document,q=()=>L.createComment(""),W=t=>t===null||typeof t!="object"&&typeof t!="function",ve=Array.isArray,Ve=t=>ve(t)||typeof t?.[Symbol.iterator]=="function",me=`[ 	
\f\r]`,U=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ce=/-->/g,Ne=/>/g,R=RegExp(`>|${me}(?:([^\\s"'>=/]+)(${me}*=${me}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Pe=/'/g,De=/"/g,Be=/^(?:script|style|textarea|title)$/i,xe=t=>(e,...n)=>({_$litType$:t,strings:e,values:n}),p=xe(1),_=xe(2),Bn=xe(3),v=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Ie=new WeakMap,H=L.createTreeWalker(L,129);function ze(t,e){if(!ve(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return Le!==void 0?Le.createHTML(e):e}var Fe=(t,e)=>{let n=t.length-1,i=[],o,a=e===2?"<svg>":e===3?"<math>":"",r=U;for(let l=0;l<n;l++){let s=t[l],d,h,c=-1,m=0;for(;m<s.length&&(r.lastIndex=m,h=r.exec(s),h!==null);)m=r.lastIndex,r===U?h[1]==="!--"?r=Ce:h[1]!==void 0?r=Ne:h[2]!==void 0?(Be.test(h[2])&&(o=RegExp("</"+h[2],"g")),r=R):h[3]!==void 0&&(r=R):r===R?h[0]===">"?(r=o??U,c=-1):h[1]===void 0?c=-2:(c=r.lastIndex-h[2].length,d=h[1],r=h[3]===void 0?R:h[3]==='"'?De:Pe):r===De||r===Pe?r=R:r===Ce||r===Ne?r=U:(r=R,o=void 0);let f=r===R&&t[l+1].startsWith("/>")?" ":"";a+=r===U?s+Ft:c>=0?(i.push(d),s.slice(0,c)+ge+s.slice(c)+T+f):s+T+(c===-2?l:f)}return[ze(t,a+(t[n]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),i]},K=class t{constructor({strings:e,_$litType$:n},i){let o;this.parts=[];let a=0,r=0,l=e.length-1,s=this.parts,[d,h]=Fe(e,n);if(this.el=t.createElement(d,i),H.currentNode=this.el.content,n===2||n===3){let c=this.el.content.firstChild;c.replaceWith(...c.childNodes)}for(;(o=H.nextNode())!==null&&s.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let c of o.getAttributeNames())if(c.endsWith(ge)){let m=h[r++],f=o.getAttribute(c).split(T),g=/([.?@])?(.*)/.exec(m);s.push({type:1,index:a,name:g[2],strings:f,ctor:g[1]==="."?ne:g[1]==="?"?ie:g[1]==="@"?oe:N}),o.removeAttribute(c)}else c.startsWith(T)&&(s.push({type:6,index:a}),o.removeAttribute(c));if(Be.test(o.tagName)){let c=o.textContent.split(T),m=c.length-1;if(m>0){o.textContent=ee?ee.emptyScript:"";for(let f=0;f<m;f++)o.append(c[f],q()),H.nextNode(),s.push({type:2,index:++a});o.append(c[m],q())}}}else if(o.nodeType===8)if(o.data===be)s.push({type:2,index:a});else{let c=-1;for(;(c=o.data.indexOf(T,c+1))!==-1;)s.push({type:7,index:a}),c+=T.length-1}a++}}static createElement(e,n){let i=L.createElement("template");return i.innerHTML=e,i}};function C(t,e,n=t,i){if(e===v)return e;let o=i!==void 0?n._$Co?.[i]:n._$Cl,a=W(e)?void 0:e._$litDirective$;return o?.constructor!==a&&(o?._$AO?.(!1),a===void 0?o=void 0:(o=new a(t),o._$AT(t,n,i)),i!==void 0?(n._$Co??=[])[i]=o:n._$Cl=o),o!==void 0&&(e=C(t,o._$AS(t,e.values),o,i)),e}var te=class{constructor(e,n){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:n},parts:i}=this._$AD,o=(e?.creationScope??L).importNode(n,!0);H.currentNode=o;let a=H.nextNode(),r=0,l=0,s=i[0];for(;s!==void 0;){if(r===s.index){let d;s.type===2?d=new I(a,a.nextSibling,this,e):s.type===1?d=new s.ctor(a,s.name,s.strings,this,e):s.type===6&&(d=new re(a,this,e)),this._$AV.push(d),s=i[++l]}r!==s?.index&&(a=H.nextNode(),r++)}return H.currentNode=L,o}p(e){let n=0;for(let i of this._$AV)i!==void 0&&(i.strings!==void 0?(i._$AI(e,i,n),n+=i.strings.length-2):i._$AI(e[n])),n++}},I=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,n,i,o){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=n,this._$AM=i,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,n=this._$AM;return n!==void 0&&e?.nodeType===11&&(e=n.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,n=this){e=C(this,e,n),W(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==v&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Ve(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&W(this._$AH)?this._$AA.nextSibling.data=e:this.T(L.createTextNode(e)),this._$AH=e}$(e){let{values:n,_$litType$:i}=e,o=typeof i=="number"?this._$AC(e):(i.el===void 0&&(i.el=K.createElement(ze(i.h,i.h[0]),this.options)),i);if(this._$AH?._$AD===o)this._$AH.p(n);else{let a=new te(o,this),r=a.u(this.options);a.p(n),this.T(r),this._$AH=a}}_$AC(e){let n=Ie.get(e.strings);return n===void 0&&Ie.set(e.strings,n=new K(e)),n}k(e){ve(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,i,o=0;for(let a of e)o===n.length?n.push(i=new t(this.O(q()),this.O(q()),this,this.options)):i=n[o],i._$AI(a),o++;o<n.length&&(this._$AR(i&&i._$AB.nextSibling,o),n.length=o)}_$AR(e=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);e!==this._$AB;){let i=He(e).nextSibling;He(e).remove(),e=i}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},N=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,n,i,o,a){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=n,this._$AM=o,this.options=a,i.length>2||i[0]!==""||i[1]!==""?(this._$AH=Array(i.length-1).fill(new String),this.strings=i):this._$AH=u}_$AI(e,n=this,i,o){let a=this.strings,r=!1;if(a===void 0)e=C(this,e,n,0),r=!W(e)||e!==this._$AH&&e!==v,r&&(this._$AH=e);else{let l=e,s,d;for(e=a[0],s=0;s<a.length-1;s++)d=C(this,l[i+s],n,s),d===v&&(d=this._$AH[s]),r||=!W(d)||d!==this._$AH[s],d===u?e=u:e!==u&&(e+=(d??"")+a[s+1]),this._$AH[s]=d}r&&!o&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},ne=class extends N{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},ie=class extends N{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},oe=class extends N{constructor(e,n,i,o,a){super(e,n,i,o,a),this.type=5}_$AI(e,n=this){if((e=C(this,e,n,0)??u)===v)return;let i=this._$AH,o=e===u&&i!==u||e.capture!==i.capture||e.once!==i.once||e.passive!==i.passive,a=e!==u&&(i===u||o);o&&this.element.removeEventListener(this.name,this,i),a&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},re=class{constructor(e,n,i){this.element=e,this.type=6,this._$AN=void 0,this._$AM=n,this.options=i}get _$AU(){return this._$AM._$AU}_$AI(e){C(this,e)}},Oe={M:ge,P:T,A:be,C:1,L:Fe,R:te,D:Ve,V:C,I,H:N,N:ie,U:oe,B:ne,F:re},Ot=fe.litHtmlPolyfillSupport;Ot?.(K,I),(fe.litHtmlVersions??=[]).push("3.3.3");var V=(t,e,n)=>{let i=n?.renderBefore??e,o=i._$litPart$;if(o===void 0){let a=n?.renderBefore??null;i._$litPart$=o=new I(e.insertBefore(q(),a),a,void 0,n??{})}return o._$AI(t),o};var k={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},y=t=>(...e)=>({_$litDirective$:t,values:e}),w=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,n,i){this._$Ct=e,this._$AM=n,this._$Ci=i}_$AS(e,n){return this.update(e,n)}update(e,n){return this.render(...n)}};var P=class extends w{constructor(e){if(super(e),this.it=u,e.type!==k.CHILD)throw Error(this.constructor.directiveName+"() can only be used in child bindings")}render(e){if(e===u||e==null)return this._t=void 0,this.it=e;if(e===v)return e;if(typeof e!="string")throw Error(this.constructor.directiveName+"() called with a non-string value");if(e===this.it)return this._t;this.it=e;let n=[e];return n.raw=n,this._t={_$litType$:this.constructor.resultType,strings:n,values:[]}}};P.directiveName="unsafeHTML",P.resultType=1;var A=y(P);var Y=class extends P{};Y.directiveName="unsafeSVG",Y.resultType=2;var je=y(Y);var jt={},ae=y(class extends w{constructor(){super(...arguments),this.ot=jt}render(t,e){return e()}update(t,[e,n]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((i,o)=>i===this.ot[o]))return v}else if(this.ot===e)return v;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,n)}});var B="ABCD";var z=t=>t==="W"?"wild":t.replace("wild-","wild as "),$e=t=>`${t} card${t===1?"":"s"}`,Ge=t=>t.map(z).join(", "),Ue=(t,e)=>`${t.prefix}hand ${z(e)}`,qe=t=>`${t.prefix}hand: ${$e(t.handSize)}, face down`,We=(t,e)=>`${t} pile: ${$e(e)}`;function we(t){let e=t.stockTop?`${z(t.stockTop)} on top, ${$e(t.stockSize)} left`:"empty";return`${t.prefix}stock: ${e}`}function Ke(t,[e,...n]){return`${t}: ${e?`${z(e)} on top`:"empty"}${n.length?`, then ${Ge(n)}`:""}`}function Ye(t,{cards:[e],height:n}){return`${t}: ${e?`shows ${z(e)}`:"empty"}, needs ${n+1}`}function Xe(t,e){if(!t)return"";let n=e.length?`It can go on ${e.join(", ")}`:"No pile can take it";return`Picked ${z(t.card)}. ${n}.`}function Qe(t,{board:e,events:n}){let o=e.seats.filter((l,s)=>l.stockSize!==t.board.seats[s]?.stockSize).map(we),a=e.seats[e.seat],r=e.turn===e.seat&&t.board.turn!==e.turn;if(a?.hand&&(r||n.some(l=>l.to==="hand"))){let l=e.builds.map(s=>s.height+1).join(", ");o.push(`Your hand: ${Ge(a.hand)||"empty"}`,`The building piles need ${l}`)}return o.map(l=>`${l}.`).join(" ")}function S(t){let e=t instanceof Element?t:null,n=e?.closest("[data-place]")?.dataset;if(!n?.place)return null;let i=e?.closest("[data-buried]")?.dataset.buried;return{place:n.place,key:n.key??n.place,card:i??n.card??"",buried:i}}var Ut=100,qt=t=>/(?:^| )(?:build|discard) [A-D]$/.test(t),se=class{picked=null;#n=null;#e;constructor(e){this.#e=e}get targets(){let{picked:e}=this;return e&&!e.buried&&this.#e.frame.targets[e.place]||[]}get preview(){let[e,{picked:n}]=[this.#n,this],o=n&&!n.buried&&e!==null&&e!==n.place?this.#e.details.previews[n.place]?.[e]:void 0;if(!o||!this.picked)return null;let[a,r,l]=o,[,s="",d=""]=this.#e.details.rules.find(c=>c[0]===r)??[],h=`${a?"You can play":"You cannot play"} ${this.picked.place} to ${e}`;return{tone:a?"legal":"illegal",heading:h,text:l,rule:{id:r,title:s,origin:d},places:[],alternatives:[]}}choose(e){if(!e)return;let{picked:n}=this;this.#e.host.isRecorded&&!this.#e.frame.can.move?this.#i():n?.key===e.key?this.pick(null):n&&qt(e.place)?this.drop(e.place):e.place==="draw"||e.place==="completed"?this.#r(e.place,"hand"):this.pick(e.card?e:null)}pick(e){this.picked=e,this.#n=null,this.#e.announcement=Xe(e,this.targets),this.#e.draw()}aimAt(e){!this.picked||e===this.#n||(this.#n=e,this.#e.draw())}drop(e){let{picked:n}=this;n&&this.#r(n.buried?`${n.place} ${n.buried}`:n.place,e)}refresh(e){let{frame:n}=this.#e;if(this.picked&&n.revision!==e.revision){let i=n.board.seat===e.board.seat&&n.step===e.step+1,o=n.events.some(a=>[a.from,a.to].includes(this.picked?.place??""));(!i||o||this.picked.key!==this.picked.place)&&(this.picked=this.#t(n,i))}}#i(){this.#e.notice="On this page you can move cards only while a task is open.",this.#e.draw()}#t(e,n){let{picked:i}=this,o=e.board.seats[e.board.seat]?.hand?.indexOf(i?.card??"")??-1;return i?.place.startsWith("hand ")&&n&&o>=0?{...i,key:`hand#${o}`}:null}#r(e,n){this.#e.send({do:"play",source:e,target:n}),this.picked=this.#n=null,setTimeout(()=>this.#e.link.isIdle||this.#e.draw(),Ut)}};var ye={mine:4,alone:4,crowded:3};function F(t,e=!1){return p`<svg class="card" viewBox="0 0 100 140" aria-hidden="true" data-buried=${e?t:u}>${_`<use href="#card-${t}"/>`}</svg>`}function X(t,e,n){let{place:i,key:o=i,tabStop:a=!0}=e,{picker:r,frame:l}=t,s=t.host.isRecorded&&!l.can.move?null:e.card,d=r.targets.includes(i),{places:h,alternatives:c,tone:m}=l.status,f=c.includes(i)?"advice":u,g=l.coach.hint?.card===i?"advice":h.includes(i)?m:f;return p`<button class="card-place" data-place=${i} data-key=${o} data-card=${s??u}
    data-mark=${r.picked?u:g} ?data-target=${d} tabindex=${a?0:-1}
    aria-label="${e.label}${d?", can take the picked card":""}"
    aria-pressed=${r.picked?.key===o}>${n}</button>`}var Ae=t=>t?p`<span class="count" aria-hidden="true">${t}</span>`:u;function ke(t,e,n=!1){let i=[...t,...n?["back"]:[]].reverse();return p`<span class="stack" ?data-thick=${(e??0)>2}>${i.map(o=>F(o))}${Ae(e)}</span>`}var le=(t,e,n)=>p`<div class="spot ${n}"><span class="label" aria-hidden="true">${t}</span>${e}</div>`;function Wt(t,e,n,i,o){let a=e.discards[n]??[],r=`${e.prefix}discard ${B[n]}`,l=a.slice(0,i).reverse(),s=(g,b)=>!t.frame.isGame&&b<l.length-1&&g!==a[0],d=a.length>i,h=p`<span class="fan">${l.map((g,b)=>F(g,s(g,b)))}${Ae(d?a.length:null)}</span>`,c={place:r,label:Ke(r,a),card:a[0],tabStop:o},m=d?p`<span class="whole-pile" aria-hidden="true">top${a.map(g=>p`<b>${g==="W"?"\u2605":g}</b>`)}</span>`:u,f=e.prefix?B[n]:p`<span class="wordy">discard </span>${B[n]}`;return le(f,p`${X(t,c,h)}${m}`,"discard")}function Je(t,e,n,i){let o={place:`${e.prefix}stock`,label:we(e),card:e.stockTop,tabStop:i},a=ke(e.stockTop?[e.stockTop]:[],e.stockSize,e.stockSize>1);return p`<div class="piles" style="--fan:${n}">${le("stock",X(t,o,a),"stock")}${e.discards.map((r,l)=>Wt(t,e,l,n,i))}</div>`}function Ze(t,e,n){let i=`${e.prefix}hand`;return e.hand?p`<div class="hand" data-area=${i}>${e.hand.map((o,a)=>{let r={place:`${i} ${o}`,key:`${i}#${a}`,label:Ue(e,o),card:o};return X(t,{...r,tabStop:n},F(o))})}</div>`:p`<div class="hand face-down" data-area=${i} role="img" aria-label=${qe(e)}>${Array.from({length:e.handSize},()=>F("back"))}${Ae(e.handSize)}</div>`}function et(t,e,n){let{board:i,scores:o}=t.frame,a=e===i.seat&&!n.bot&&(t.frame.isGame||n.name==="You"),r=i.winners.includes(e)?"winner":i.turn===e?a?"your turn":"to move":"",l=[e===i.partner&&"partner",n.bot&&"bot",o&&`${o[e]} pts`];return p`<div class="who"><bdi class="name" title=${n.name}>${n.name}</bdi>
    <span class="notes">${l.filter(Boolean).join(" \xB7 ")}</span><span class="pill">${r||u}</span></div>`}function Kt(t,e,n){let{board:i,can:o,status:a,scores:r,isGame:l,coach:s}=t.frame,d=o.move&&(i.turn===e||e===i.partner&&i.turn===i.seat),h=i.seats.length>2?ye.crowded:ye.alone,c=()=>p`<div class="seat rival" role="group" aria-label=${n.name} ?data-turn=${i.turn===e}
    ?data-partner=${e===i.partner}>
    ${et(t,e,n)}${Je(t,n,h,d)}${Ze(t,n,d)}</div>`,m=[...a.places,...a.alternatives,t.picker.picked?.key,s.hint?.card].filter(g=>g?.startsWith(n.prefix)),f=[n,m,m.length&&[a.tone,!t.picker.picked],i.turn===e,i.winners,i.partner];return ae([JSON.stringify([f,d,o.move&&t.host.isRecorded,h,r,l])],c)}function Yt(t){let{builds:e,draw:n,completed:i}=t.frame.board,o=(r,l)=>{let s={place:r,label:We(r,l),tabStop:!1};return le(r,X(t,s,ke([],l,l>0)),r)},a=(r,l)=>{let s=`build ${B[l]}`,d={place:s,label:Ye(s,r),card:r.cards[0]},h=p`<b>${B[l]}</b> needs ${r.height+1}`;return le(h,X(t,d,ke(r.cards,null)),"build")};return p`<div class="centre" role="group" aria-label="Shared piles">
    ${o("draw",n)}<div class="builds">${e.map(a)}</div>${o("completed",i)}</div>`}function Xt(t,e){let{board:n,can:i,botIsDue:o,isGame:a,summary:r}=t.frame,l=(s,d,h=!0)=>p`<button class="felt-button" data-action=${s} ?data-next=${h} @click=${()=>t.send(s)}>${d}</button>`;return n.curtain?p`<div class="curtain"><p>Pass the screen to <bdi>${e.name}</bdi>.</p>${l("unveil","Show the hand")}</div>`:i.pass?l("pass","Pass"):o?l("skip-bots","Skip ahead",!1):i.return?l("return",a?"Back to the game":"Back to the lesson",!1):r?.next&&t.summaryClosed?l("next-round","Next round"):u}function Qt(t){let{summary:e,coach:n}=t.frame;if(!e||t.summaryClosed)return u;let i=()=>{t.summaryClosed=!0,t.draw()},o=p`<table><tr><th>Player</th><th>This round</th><th>Total</th></tr>${e.rows.map(([l,s,d])=>p`<tr><th scope="row">${l}</th><td>${s?`+${s}`:"\u2013"}</td><td>${d}</td></tr>`)}</table>`,a=p`<button data-action="review" @click=${()=>t.send("review")}>Review</button>`,r=p`<button class="primary" data-action="next-round" data-next @click=${()=>t.send("next-round")}>Next round</button>`;return p`<div class="summary panel" role="group" aria-label="Result">
    <button class="close" aria-label="Hide the result" @click=${i}>✕</button>
    <p class="heading">${e.heading}</p><p>${e.text}</p>${e.rows.length?o:u}
    <div class="row"><span>${e.goal}</span>${n.canReview?a:u}${e.next?r:u}</div>
  </div>`}function tt(t){let{board:e}=t.frame,{picker:n}=t,i=e.seats[e.seat],o=e.seats.slice(1).map((r,l)=>(e.seat+1+l)%e.seats.length),a=r=>n.aimAt(S(r.target)?.place??null);return p`<div class="board" data-seats=${e.seats.length}
    @click=${r=>n.choose(S(r.target))} @pointerover=${a} @focusin=${a}>
    <div class="felt">
      <div class="rivals">${o.map(r=>Kt(t,r,e.seats[r]))}</div>
      ${Yt(t)}
      <div class="seat mine" role="group" aria-label="${i.name}, the seat in view">
        ${et(t,e.seat,i)}${Je(t,i,ye.mine,!0)}${Ze(t,i,!0)}
        <div class="prompt">${Xt(t,i)}</div>
      </div>
    </div>${Qt(t)}</div>`}var E={Slow:2600,Normal:1200,Fast:400,Instant:0},nt="skipbo-widget-speed",Jt=30,ce=class{speed="Normal";#n=!1;#e=!1;#i;#t;constructor(e){this.#t=e;try{let n=localStorage.getItem(nt)??"";n in E&&(this.speed=n)}catch{}}get isRunning(){return this.#n||this.#t.frame.botIsDue&&!this.#e}setSpeed(e){this.speed=e;try{localStorage.setItem(nt,e)}catch{}this.schedule()}toggle(){let e=!this.isRunning;this.#e=!e&&this.#t.frame.botIsDue,this.#n=e&&!this.#t.frame.botIsDue&&this.#t.frame.can.forward,this.stop(),this.isRunning&&this.#o(),this.#t.draw()}interrupt(){this.#n=!1,this.schedule()}schedule(){let{frame:e}=this.#t;this.stop();let n=e.story.some(i=>i.kind!=="prose"&&i.canSkip);this.#n&&=e.can.forward&&!n,this.#e&&=e.botIsDue,e.coach.reviewed?this.#i=setTimeout(()=>this.#o("review-more")):this.isRunning&&(this.#i=setTimeout(()=>this.#o(),this.#r(e)))}stop(){clearTimeout(this.#i)}#r(e){let n=e.story.reduce((a,r)=>a+("html"in r?r.html.length:0),0),i=E[this.speed]/E.Normal;return i*(e.coach.reason.length+(this.#n?n:0))*Jt+(this.#n?100+i*2e3:E[this.speed])}#o(e=this.#n?"autoplay":"bot"){this.#t.link.isIdle&&this.#t.link.send({do:e,revision:this.#t.frame.revision})}};var Zt=340,Te=70;function _e(t,e,n){let i=document.createElement("div"),o=t.find(".sky");V(F(e),i);let a=o.getBoundingClientRect();return i.style.cssText=`left:${n.left-a.left}px;top:${n.top-a.top}px;width:${n.width}px`,o.appendChild(i)}function O(t,e){let n=CSS.escape(e),i=t.find(`[data-place="${n}"], [data-area="${n}"]`)??t.find(`[data-area="${CSS.escape(e.replace(/ \w+$/,""))}"]`);return[...i?.querySelectorAll(".card")??[]].at(-1)??i?.firstElementChild??i}function it(t,e){let n=O(t,e)?.getBoundingClientRect();return n&&new DOMRect(n.left,n.top,Math.min(n.width,70),n.height)}var ot=new WeakMap,en=matchMedia("(prefers-reduced-motion: reduce)"),rt=(t,e,n)=>new DOMRect(t.x+e,t.y+n,t.width,t.height);function at(t,e){let n=t.find(".sky").getBoundingClientRect(),i=e?.[0]&&ot.get(t)?.get(e[0].from),o=t.find(".sky .dropped")?.getBoundingClientRect()??(i&&rt(i,n.x,n.y)),a=[...t.root.querySelectorAll(".hand button")].reverse(),r=d=>rt(d.getBoundingClientRect(),-n.x,-n.y);if(ot.set(t,new Map(a.map(d=>[d.dataset.place??"",r(d)]))),!e)return;for(let d of t.root.querySelectorAll(".sky > :not(.dragged)"))d.remove();let l=en.matches?0:Math.min(Zt,E[t.pacer.speed]*.6),s=0;for(let d of l?e:[]){let h=d.kind==="move"&&o||it(t,d.from),c=it(t,d.to);h&&c&&(s=tn(t,d,h,c,s,l))}}function tn(t,e,n,i,o,a){let r=Math.min(e.cards,5),l=`translate(${i.left-n.left}px,${i.top-n.top}px) scale(${i.width/n.width})`,s=e.kind==="complete"?a:0;for(let h=0;h<r;h++){let c=_e(t,e.card,n);c.style.opacity="0",s&&c.animate({opacity:[1,1]},{delay:o,duration:s+h*Te});let m={delay:o+s+h*Te,duration:a,easing:"ease-in-out"};c.animate({transform:["none",l],opacity:[1,1]},m).onfinish=()=>c.remove()}let d=O(t,e.to);return e.kind==="move"&&d?.matches(".card")&&d.animate({opacity:[0,0]},o+a),o+s+a+(r-1)*Te}var nn=24;function Se(t){let e=t.find(".arrows"),n=t.frame.coach.hint?.arrows??[];if(!n.length&&!e.childElementCount)return;let i=e.getBoundingClientRect(),o=l=>{let{left:s,top:d,width:h,height:c}=O(t,l)?.getBoundingClientRect()??i;return[s+h/2-i.left,d+c/2-i.top]},a=new Map;for(let[l,[s,d]]of n.entries()){let h=a.get(s+d)??{from:s,to:d,numbers:[]};h.numbers.push(l+1),a.set(s+d,h)}let r=[...a.values()].map(({from:l,to:s,numbers:d})=>{let[[h,c],[m,f]]=[o(l),o(s)],[g,b]=[Math.atan2(f-c,m-h),Math.hypot(m-h,f-c)-nn],$=Math.min(b-26,62),[x,Z]=[h+$*Math.cos(g),c+$*Math.sin(g)],Bt=d.map(zt=>`${zt}.`).join(""),Re=9+11*d.length;return[_`<path transform="translate(${h} ${c})rotate(${g*180/Math.PI})" d="M34-2.5H${b-14}v-6l14 8.5-14 8.5v-6H34z"/>`,_`<rect x=${x-Re/2} y=${Z-10} width=${Re} height="20" rx="10"/><text x=${x} y=${Z+4}>${Bt}</text>`]});V(_`${r.map(([l])=>l)}${r.map(([,l])=>l)}`,e)}var on=["easy","medium","hard"],de=(t,e,n,i=!1)=>p`<button data-action=${e} class=${i?"primary":u} ?data-next=${i}
    @click=${()=>t.send(e)}>${n}</button>`;function Ee({frame:{coach:t}}){return!!(t.warning||t.hint||t.reason||t.reviewed)}function st(t){let{warning:e,hint:n,reason:i,reviewed:o}=t.frame.coach,a=(r,l,s=[])=>p`<div class="task coach"><p><b>${r}</b> ${l}</p>${s.length?p`<div class="row">${s}</div>`:u}</div>`;if(o){let r=p`<progress aria-label="Moves reviewed" value=${o[0]} max=${o[1]}></progress>`;return a("Reviewing\u2026",r)}if(e){let r=[de(t,"rethink","Rethink",!0),de(t,"hint","Hint")];return a("Wait!",e,[...r,de(t,"play-anyway","Play anyway")])}return n?a("Hint:",n.text,n.more?[de(t,"hint",n.more)]:[]):i?a("Why?",i):u}function lt(t){let{coach:e,step:n}=t.frame;if(!e.chart)return u;let{svg:i,steps:o}=e.chart,a=r=>{let{left:l,width:s}=r.currentTarget.getBoundingClientRect();t.send({do:"chart",step:Math.round((r.clientX-l)/s*o)})};return p`<div class="chart" style="--at:${Math.min(1,n/o)}" @click=${a}>${A(i)}</div>`}function ct(t,e){let{coach:n}=t.frame,[i,...o]=t.details.odds,a=(s,d)=>p`<label><input type="checkbox" name=${s} ?data-first=${s==="tutor"} .checked=${n[s]}
      @change=${h=>t.send({do:s,on:h.target.checked})}> ${d}</label>`,r=s=>p`<button data-action="practice" @click=${()=>D(t,e,{do:"practice",difficulty:s})}>${s}</button>`,l=p`<button data-action="review" @click=${()=>D(t,e,{do:"review"})}>Review this round</button>`;return p`<div class="coach-panel">
    ${a("tutor","Tutor: warn me before a clear mistake")}${a("reasons","Show the reason for each bot move")}
    <p class="heading">Practice</p><div class="row">Five new puzzles: ${on.map(r)}</div>
    <p class="heading">Review</p><div>${n.canReview?l:"When a round is over, the coach can go through it with you."}</div>
    ${i?p`<p class="heading">Odds for your next draw</p><p>${i}</p><ol>${o.map(s=>p`<li>${s}</li>`)}</ol>`:u}</div>`}var dt=[["1 to 5","Pick a hand card, counting from the left"],["S","Pick the stock card"],["A to D","Put the picked card on that building pile"],["Shift + A to D","Put the picked card on that discard pile, or pick the pile's top card"],["T","Pick your partner's piles, one after another"],["Esc","Put the card back, or close a panel"],["Arrows, Enter","Go from pile to pile, and pick or put. Off the piles, \u2190 and \u2192 step"],["[ and ]","Step back and forward"],["Home, End","Go to the first or the last step"],["N","Go on: pass, show the hand, skip a bot's turn, next round, back to the lesson"],["U","Undo your last move"],["P","Autoplay, or pause"],["H","Hint. Press again for more"],["R","Rules"],["?","This sheet"]],Me={"[":"back","]":"forward",arrowleft:"back",arrowright:"forward",home:"first",end:"last",u:"undo",h:"hint",p:"autoplay",r:"rules","?":"help"},rn={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},pt=t=>t.key==="Tab"||t.key==="Enter"&&t.shiftKey;function ut(t,e){let n=i=>t.toggleAttribute("data-lm-suppress-shortcuts",!pt(i));window.addEventListener("keydown",n,{capture:!0,signal:e})}function ht(t,e){pt(e)||(e.stopPropagation(),an(t,e)&&e.preventDefault())}function an(t,e){let n=e.target;if(e.key==="Escape")return t.dialog?t.closeDialog():t.picker.pick(null),!0;let i=n.matches("textarea, select, input:not([type=range])"),o=n.matches("[type=range]")&&/^(?:Arrow|Home|End)/.test(e.key),a=(e.ctrlKey||e.metaKey||e.altKey)&&!/[[\]]/.test(e.key);if(t.dialog||i||o||a)return!1;let r=rn[e.key];if(r&&n.dataset.place)return cn(t,n,r);if(r?.[1]&&n.closest(".moves"))return dn(t,n,r[1]);let l=e.key.toLowerCase(),s=ln(t,l,e);if(s){s.focus({preventScroll:!0});let h=S(s);return l==="t"?t.picker.pick(h):(t.picker.picked||!h?.place.startsWith("build"))&&t.picker.choose(h),!0}let d=sn(t,l);return d?.click(),!!d}function sn(t,e){return e==="n"?t.find("[data-next]")??t.find(".prompt button"):e in Me?t.find(`.toolbar [data-action=${Me[e]}]`):null}function ln(t,e,n){let{board:i,can:o}=t.frame,a=i.seats[o.move?i.turn??i.seat:i.seat]?.prefix,r=d=>t.find(`[data-key="${CSS.escape(d)}"]`),l=/^(?:Digit)?([1-5])$/.exec(n.key)??/^Digit([1-5])$/.exec(e in Me?"":n.code);if(l)return r(`${a}hand#${Number(l[1])-1}`);if(e==="s")return r(`${a}stock`);if(/^[a-d]$/.test(e))return r(`${n.shiftKey?`${a}discard`:"build"} ${e.toUpperCase()}`);if(e!=="t")return null;let s=[...t.root.querySelectorAll("[data-partner] .piles [data-card]")];return s[(s.findIndex(d=>d.dataset.key===t.picker.picked?.key)+1)%s.length]}function cn(t,e,[n,i]){let o=e.getBoundingClientRect(),a=s=>{let d=s.getBoundingClientRect(),[h,c]=[d.left-o.left,d.top-o.top],[m,f]=[h*n+c*i,Math.abs(h*i+c*n)];return m>16?m+f*(n?6:1):Number.POSITIVE_INFINITY},r=[...t.root.querySelectorAll("[data-place]")],[l]=r.filter(s=>Number.isFinite(a(s))).sort((s,d)=>a(s)-a(d));return l?.focus(),!0}function dn(t,e,n){let i=[...t.root.querySelectorAll(".moves button")];return i[i.indexOf(e)+n]?.focus(),!0}var{I:pn}=Oe,mt=t=>t;var gt=t=>t.strings===void 0,ft=()=>document.createComment(""),j=(t,e,n)=>{let i=t._$AA.parentNode,o=e===void 0?t._$AB:e._$AA;if(n===void 0){let a=i.insertBefore(ft(),o),r=i.insertBefore(ft(),o);n=new pn(a,r,t,t.options)}else{let a=n._$AB.nextSibling,r=n._$AM,l=r!==t;if(l){let s;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(s=t._$AU)!==r._$AU&&n._$AP(s)}if(a!==o||l){let s=n._$AA;for(;s!==a;){let d=mt(s).nextSibling;mt(i).insertBefore(s,o),s=d}}}return n},M=(t,e,n=t)=>(t._$AI(e,n),t),un={},G=(t,e=un)=>t._$AH=e,bt=t=>t._$AH,pe=t=>{t._$AR(),t._$AA.remove()};var Q=y(class extends w{constructor(t){if(super(t),t.type!==k.PROPERTY&&t.type!==k.ATTRIBUTE&&t.type!==k.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!gt(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===v||e===u)return e;let n=t.element,i=t.name;if(t.type===k.PROPERTY){if(e===n[i])return v}else if(t.type===k.BOOLEAN_ATTRIBUTE){if(!!e===n.hasAttribute(i))return v}else if(t.type===k.ATTRIBUTE&&n.getAttribute(i)===e+"")return v;return G(t),e}});var hn=["Ben","Cara","Dev","Eli","Fay","Gus"],mn=[["teams",!0,!1,"Partners, sitting opposite (4 or 6 seats)"],["partner_piles",!1,!0,"House rule: partners keep to their own piles"],["building_piles",3,4,"House rule: only three building piles"],["discard_wilds",!1,!0,"House rule: wilds cannot be discarded"],["recycle_discards",!0,!1,"House rule: recycle discards when the cards run out"]];function vt({frame:{board:t},details:{options:e,bots:n}}){return{kind:"new-game",seats:t.seats.map(({name:o,bot:a})=>({name:o,bot:a&&n.includes(a)?a:""})),rules:{...e},first:"cut"}}function xt(t,e){let{seats:n,rules:i}=e,[{bots:o},{step:a}]=[t.details,t.frame],r=c=>m=>{c(m.target),t.draw()},l=c=>{for(let m of hn)n.some(f=>f.name===m)||n.push({name:m,bot:"greedy"});n.length=c,e.first!=="cut"&&e.first>=c&&(e.first="cut")},s=(c,m,f)=>p`<option value=${c} .selected=${Q(c===f)}>${m}</option>`,d=(c,m,f)=>p`<label>${m} <input type="number" name=${c} min="1" ?required=${!f} placeholder=${f}
      value=${i[c]??""} @change=${r(g=>Object.assign(i,{[c]:g.value?Number(g.value):null}))}></label>`;return p`<form @submit=${c=>{c.preventDefault(),D(t,e,{do:"new-game",seats:n,rules:i,first:e.first})}}><div class="columns"><div>
    <label>Seats <select name="seats" data-first @change=${r(c=>l(Number(c.value)))}>${[2,3,4,5,6].map(c=>s(c,c,n.length))}</select></label>
    ${n.map((c,m)=>p`<div class="row seat-row">
        <input aria-label="Name of seat ${m+1}" required .value=${Q(c.name)}
          @input=${r(f=>Object.assign(c,{name:f.value}))}>
        <select aria-label="Who plays seat ${m+1}" @change=${r(f=>Object.assign(c,{bot:f.value}))}>
          ${s("","a person",c.bot)}${o.map(f=>s(f,`${f} bot`,c.bot))}</select></div>`)}
    <label>Who starts <select name="first"
      @change=${r(c=>Object.assign(e,{first:c.value==="cut"?"cut":Number(c.value)}))}>
      ${s("cut","cut for dealer",e.first)}${n.map((c,m)=>s(m,c.name,e.first))}</select></label>
    </div><div>
    ${d("stock_size","Cards in each stock","usual")}<p class="caption">10 makes a short game.</p>
    ${d("match_points","Points to win the match","")}
    ${mn.map(([c,m,f,g])=>p`<label><input type="checkbox" name=${c} ?checked=${i[c]===m}
        @change=${r(b=>Object.assign(i,{[c]:b.checked?m:f}))}> ${g}</label>`)}</div></div>
    <div class="row"><button class="primary" data-action="confirm">Deal</button>${a?p`<span class="caption">This replaces the game on the table. Save it first to keep it.</span>`:u}</div></form>`}function D(t,e,n){t.send(n,({reply:i,notice:o})=>{if(t.dialog===e){if(!i.failed)return t.closeDialog();Object.assign(e,{error:o,exists:i.exists}),t.draw()}})}function fn(t,e){return p`<p tabindex="-1" ?data-first=${!e}><b>Printed</b> rules come from the game's instruction sheet.
      <b>Inferred</b> rules fill its gaps. <b>House</b> rules were chosen for this table.</p>
    <ul class="rulebook">${t.details.rules.map(([n,i,o,a])=>p`<li tabindex="-1" data-rule=${n} ?data-first=${n===e}><b>${i}</b> <span class="origin">${o}</span><br>${a}</li>`)}</ul>`}function gn(t){return p`<p tabindex="-1" data-first>${t.host.isRecorded?"On this page, cards can be moved in exercises only. ":""}Click a card and then a pile, or drag the card there. Point at a pile first to
      see whether the card may go there, and why. Point at a deep discard pile to read all of it.</p>
    <table class="keys">${dt.map(([e,n])=>p`<tr><th scope="row"><kbd>${e}</kbd></th><td>${n}</td></tr>`)}</table>`}function bn(t,e){let{isGame:n,editor:i}=t.frame,o=l=>{l.preventDefault();let s=new FormData(l.target),d=l.submitter?.dataset.action==="replace";D(t,e,{do:"save",name:s.get("name"),asLesson:s.has("lesson"),replace:d})},a=()=>t.open({kind:"save"}),r=p`<label><input type="checkbox" name="lesson" ?checked=${i!==null}>
    As a lesson: it opens at the first step, with no bots</label>`;return p`<form @submit=${o}>
    <label>File name <input name="name" data-first required value=${n?"my-game.md":"my-lesson.md"}
      @input=${e.exists?a:u}></label>${n?r:u}
    <div class="row"><button class="primary" data-action="confirm">Save</button>${e.exists?p`<button data-action="replace">Replace that file</button>`:u}</div></form>`}function vn(t,e){let n=e.steps>1?`, and the ${e.steps-1} that follow it`:"";return p`<p>This deletes the move${n}, with any notes.</p><div class="row">
    <button data-first @click=${()=>t.closeDialog()}>Keep it</button>
    <button data-action="confirm" @click=${()=>D(t,e,{do:"remove"})}>Delete</button></div>`}function xn(t,e){switch(e.kind){case"rules":return["The rules at this table",fn(t,e.rule)];case"help":return["How to play here",gn(t)];case"coach":return["Coach",ct(t,e)];case"save":return["Save",bn(t,e)];case"remove":return["Delete this move?",vn(t,e)];case"new-game":return["New game",xt(t,e)]}}function $t(t){let{dialog:e}=t;if(!e)return u;let[n,i]=xn(t,e);return p`<div class="backdrop"><div class="dialog panel" role="dialog" aria-label=${n}>
    <button class="close" aria-label="Close" @click=${()=>t.closeDialog()}>✕</button>
    <p class="heading">${n}</p><div class="body" tabindex="0">${i}</div>
    ${e.error?p`<p class="error" role="alert">${e.error}</p>`:u}</div></div>`}var $n=7,wn=400;function wt(t,e){let n=t.find(".table"),i=!1,o=r=>{i&&r.detail&&r.stopPropagation(),i=!1};n.addEventListener("click",o,{capture:!0,signal:e}),n.addEventListener("pointerdown",a,{signal:e});function a(r){let l=S(r.target);if(i=!1,!l?.card||r.button!==0||!r.isPrimary)return;let s=new AbortController,d={signal:s.signal},h=r.target.closest(l.buried?".card":".hand .card")??O(t,l.place),c,m=b=>S(t.root.elementFromPoint(b.clientX,b.clientY))?.place??null,f=b=>{if(b.pointerId!==r.pointerId)return;let[$,x]=[b.clientX-r.clientX,b.clientY-r.clientY];!c&&h&&Math.hypot($,x)>$n&&(c=_e(t,l.card,h.getBoundingClientRect()),c.className="dragged",h.classList.add("lifted"),n.setPointerCapture(b.pointerId),t.picker.pick(l)),c&&(c.style.transform=`translate(${$}px,${x}px)`,t.picker.aimAt(m(b)))},g=b=>{if(b.pointerId!==r.pointerId)return;s.abort();let $=!c&&b.type==="pointerup"&&b.pointerType==="touch";if(i=$||c!==void 0,$&&t.picker.choose(l),!c)return;let x=b.type==="pointerup"?m(b):null,Z=x!==null&&t.picker.targets.includes(x);h?.classList.remove("lifted"),c.className="dropped",setTimeout(()=>c?.remove(),Z?wn:0),x!==l.place&&(x&&!/(?:^| )hand \w+$/.test(x)?t.picker.drop(x):t.picker.pick(null))};window.addEventListener("pointermove",f,d),window.addEventListener("pointerup",g,d),window.addEventListener("pointercancel",g,d)}}var ue=class{health;close;#n;#e;#i=Math.random().toString(36).slice(2);#t=new Map;#r=0;#o;constructor(e,n,i){this.#n=e,this.#e=i,this.health=e.startsSlowly?"waiting":"fine";let o=e.listen(()=>this.#l(e.frame(),n),()=>this.#a());this.close=()=>{o(),clearTimeout(this.#o)}}get isIdle(){return this.#t.size===0}send(e,n){let i=`${this.#i}-${this.#r++}`;this.#t.set(i,n),this.#o??=setTimeout(()=>this.#s(this.health==="lost"?"lost":"waiting"),1500);try{this.#n.send({...e,token:i})}catch{this.#s("lost")}}#a(){this.#s("lost"),this.send({do:"hello"})}#l(e,n){let i=e.reply.token??"",o=this.#t.get(i);for(let a of this.#t.has(i)?[...this.#t.keys()]:[])if(this.#t.delete(a),a===i)break;clearTimeout(this.#o),this.#o=this.isIdle?void 0:setTimeout(()=>this.#s("waiting"),1500),this.health="fine",n(e),o?.(e)}#s(e){this.health=e,this.#e()}};var yt=(t,e,n)=>{let i=new Map;for(let o=e;o<=n;o++)i.set(t[o],o);return i},kt=y(class extends w{constructor(t){if(super(t),t.type!==k.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let i;n===void 0?n=e:e!==void 0&&(i=e);let o=[],a=[],r=0;for(let l of t)o[r]=i?i(l,r):r,a[r]=n(l,r),r++;return{values:a,keys:o}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,i]){let o=bt(t),{values:a,keys:r}=this.dt(e,n,i);if(!Array.isArray(o))return this.ut=r,a;let l=this.ut??=[],s=[],d,h,c=0,m=o.length-1,f=0,g=a.length-1;for(;c<=m&&f<=g;)if(o[c]===null)c++;else if(o[m]===null)m--;else if(l[c]===r[f])s[f]=M(o[c],a[f]),c++,f++;else if(l[m]===r[g])s[g]=M(o[m],a[g]),m--,g--;else if(l[c]===r[g])s[g]=M(o[c],a[g]),j(t,s[g+1],o[c]),c++,g--;else if(l[m]===r[f])s[f]=M(o[m],a[f]),j(t,o[c],o[m]),m--,f++;else if(d===void 0&&(d=yt(r,f,g),h=yt(l,c,m)),d.has(l[c]))if(d.has(l[m])){let b=h.get(r[f]),$=b!==void 0?o[b]:null;if($===null){let x=j(t,o[c]);M(x,a[f]),s[f]=x}else s[f]=M($,a[f]),j(t,o[c],$),o[b]=null;f++}else pe(o[m]),m--;else pe(o[c]),c++;for(;f<=g;){let b=j(t,s[g+1]);M(b,a[f]),s[f++]=b}for(;c<=m;){let b=o[c++];b!==null&&pe(b)}return this.ut=r,G(t,s),v}});var At=y(class extends w{constructor(){super(...arguments),this.key=u}render(t,e){return this.key=t,e}update(t,[e,n]){return e!==this.key&&(G(t),this.key=e),n}});var yn="```exercise\ngoal: play stock\nhint: Look at your discard piles.\n```",kn="```question\nWhat does pile A need?\nright: This | Why it is right.\nwrong: That | Why it is not.\n```",Tt=new WeakMap;function _t(t,e){let n=t.frame.current,i=Tt.get(t)??new Map;Tt.set(t,i);let o=()=>{let s=i.get(n);s!==void 0&&t.send({do:"note",id:n,text:s},({reply:d})=>{!d.failed&&i.get(n)===s&&i.delete(n),t.draw()})},a=s=>{i.set(n,`${i.get(n)??e.text}

${s}`.trim()),t.draw(),t.find("textarea")?.focus()},r=s=>{i.set(n,s.target.value),t.draw()},l=()=>t.open({kind:"remove",steps:e.removable});return p`<div class="editor">
    <input aria-label="Title" placeholder="Title of the lesson" .value=${e.title}
      @change=${s=>t.send({do:"title",text:s.target.value})}>
    ${At(n,p`<textarea aria-label="Note on this step" placeholder="A note on this step, in Markdown"
        .value=${i.get(n)??e.text} @input=${r} @blur=${o}></textarea>`)}
    <div class="row">
      <button class="primary" data-action="note" aria-disabled=${!i.has(n)} @click=${o}>${i.has(n)?"Keep note":"Kept"}</button>
      <button @click=${()=>a(yn)}>+ Exercise</button><button @click=${()=>a(kn)}>+ Question</button>
      ${e.canPromote?p`<button data-action="promote" @click=${()=>t.send("promote")}>Make main line</button>`:u}
      ${e.removable?p`<button data-action="remove" @click=${l}>Delete move</button>`:u}
    </div>
    <p class="caption">To add a variation, step back and play another move.</p></div>`}function St(t,e,n,i,o=!1){return p`<button data-action=${n} class=${o?"primary":u} ?data-next=${o}
    @click=${()=>t.send({do:n,task:e})}>${i}</button>`}function An(t,e){let n=(o,a,r=!1)=>St(t,e.task,o,a,r);if(!e.active)return[n("retry","Try it again")];if(e.outcome==="lost")return[n("take-back","Take it back",!0),n("retry","Start again")];if(e.outcome==="solved")return[n("continue","Go on",!0),n("retry","Try another way")];let i=e.started?n("retry","Start again"):e.canSkip?n("continue","Skip"):u;return[n("hint","Hint"),n("solution","Solution"),i]}function Tn(t,e){let n=e.outcome==="open",i=a=>p`<p data-feedback>${a}</p>`,o=p`<ol data-feedback aria-label="Solution">${e.solution.map(a=>p`<li>${a}</li>`)}</ol>`;return p`<div class="task" data-outcome=${e.outcome}>
    <p><b>Your task:</b> ${e.goal}${e.solvedBefore&&n?p` <i>You have solved this one.</i>`:u}</p>
    ${n&&e.active?e.hints.map(a=>i(p`<b>Hint:</b> ${A(a)}`)):u}
    ${e.next?i(p`<b>Hint:</b> ${e.next}`):u}${e.solution.length?o:u}
    ${e.verdict?i(p`<span class="verdict">${e.outcome==="solved"?"\u2713":"\u2715"} ${e.verdict}</span>`):u}
    ${e.reply?i(A(e.reply)):u}
    <div class="row">${An(t,e)}</div></div>`}function _n(t,e){let n=e.choices.some(r=>r.right),i=e.choices.map(({html:r,right:l,reply:s},d)=>p`<button class="choice" data-action="answer" data-right=${l??u}
        @click=${()=>t.send({do:"answer",task:e.task,choice:d})}>${A(r)}</button>${l===null?u:p`<p data-feedback data-right=${l}><span class="verdict">${l?"\u2713 Right.":"\u2715 Not quite."}</span> ${A(s)}</p>`}`),a=e===t.frame.story.findLast(r=>r.kind!=="prose")&&t.frame.can.forward&&n?"Go on":e.canSkip&&!n?"Skip":"";return p`<div class="task" data-outcome=${n?"solved":"open"}>${A(e.html)}${i}${a?p`<div class="row">${St(t,e.task,"continue",a,n)}</div>`:u}</div>`}function Et(t){let{story:e,isGame:n,can:i}=t.frame,o=e.map(l=>l.kind==="prose"?p`<div class="prose">${A(l.html)}</div>`:l.kind==="exercise"?Tn(t,l):_n(t,l)),a=!n&&i.forward&&e.every(l=>l.kind==="prose"),r=p`<button class="primary go-on" data-action="go-on" data-next @click=${()=>t.send("forward")}>Go on</button>`;return[o,a?r:u]}var Sn={legal:"\u2713",illegal:"\u2715",info:""};function En(t){let{preview:e}=t.picker,{tone:n,heading:i,text:o,rule:a}=e??t.frame.status;return p`<div class="status" role="status" tabindex="0" data-tone=${n} ?data-preview=${e!==null}>
    <p class="heading"><span aria-hidden="true">${Sn[n]}</span> ${i}</p><p>${o}</p>${a?p`<button class="rule" @click=${()=>t.open({kind:"rules",rule:a.id})}>${a.title} · ${a.origin} rule</button>`:u}</div>`}function Mn(t){let{botFault:e}=t.frame;return e?p`<div class="task" data-outcome="lost" role="alert"><p>${e}</p><div class="row">
    <button data-action="retry-bot" @click=${()=>t.send("retry-bot")}>Ask it again</button>
    <button data-action="stand-in" @click=${()=>t.send("stand-in")}>Let greedy make this move</button></div></div>`:u}function Rn(t){let{moves:e,current:n}=t.frame,i=r=>{let l=r.target.closest("button")?.dataset.id;l&&t.send({do:"goto",id:Number(l)})},o=([r,l,s,d])=>r===null?p`<li class=${l}>${s}</li>`:p`<li class=${l}><button data-id=${r} tabindex=${r===n?0:-1} ?data-note=${d}
          aria-current=${r===n?"step":u}>${l==="or"?"or ":l==="illegal"?"\u2715 ":""}${s}</button></li>`;return p`<ol class="moves" aria-label="Moves" @click=${i}>${kt(e,([r,l],s)=>r??`${l} ${e[s+1]?.[0]}`,r=>ae([...r,r[0]===n],()=>o(r)))}</ol>`}function Mt(t){let{title:e,caption:n,story:i,editor:o,isGame:a,botFault:r}=t.frame,l=i.some(c=>c.kind!=="prose"),s=o||l||t.frame.coach.chart?"task":a?"game":"lesson",d=o?_t(t,o):Et(t),h=!(o||i.length||!a&&t.frame.can.forward||r||Ee(t));return p`<div class="side" data-shape=${s}>
    <div class="masthead"><p class="caption">${n}</p>${e?p`<p class="title">${A(e)}</p>`:u}${lt(t)}</div>
    <div class="story" role="group" aria-label="Notes" aria-live=${o?"off":"polite"} tabindex=${h?-1:0}
      ?data-empty=${h}>${Mn(t)}${st(t)}${d}</div>
    ${En(t)}${Rn(t)}</div>`}function Rt(t,e){let n=(r,l,s)=>{if(!r||!l)return;let[d,h]=[r.getBoundingClientRect(),l.getBoundingClientRect()],c=Math.max(0,Math.min(s,(d.height-h.height)/2));r.scrollTop+=Math.max(h.bottom+c-d.bottom,0)||Math.min(h.top-c-d.top,0)};n(t.find(".moves"),t.find(".moves [aria-current]"),30);let i=t.find(".story"),o=({story:r,coach:l})=>JSON.stringify([r,l.hint,l.warning]);if(!i||o(e)===o(t.frame))return;let a=Ee(t)?null:[...i.querySelectorAll("[data-feedback]")].at(-1);a?n(i,a,48):i.scrollTop=0}var Ht=`.board {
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
`;var Lt=`.task.coach {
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
`;var Ct=`:host {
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
`;var Nt=`/* The board sets the height, and the panel's boxes scroll within it. */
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
`;var Pt=()=>matchMedia("(prefers-color-scheme: dark)");function Pn(){let{body:t,documentElement:e}=document;if(t.dataset.jpThemeLight)return t.dataset.jpThemeLight==="false";let n=`${t.className} ${t.dataset.theme} ${e.className} ${e.dataset.theme}`.match(/dark|light/);return n?n[0]==="dark":Pt().matches}function Dt(t,e){let n=()=>t.toggleAttribute("data-dark",Pn()),i=new MutationObserver(n);for(let o of[document.body,document.documentElement])i.observe(o,{attributeFilter:["data-jp-theme-light","data-theme","class"]});Pt().addEventListener("change",n,{signal:e}),e.addEventListener("abort",()=>i.disconnect()),n()}var Dn={first:"M3 3h2v10H3zM13 3v10L5.5 8z",back:"M12 3v10L4 8z",forward:"M4 3v10l8-5z",last:"M11 3h2v10h-2zM3 3v10l7.5-5z"},J=new WeakMap;function It(t,e){let n=J.has(t)&&!t.link.isIdle;J.set(t,e),!n&&t.send({do:"step",step:e},()=>{let i=J.get(t)??e;J.delete(t),i!==e?It(t,i):t.draw()})}function Vt(t){let{frame:e,pacer:n}=t,i=(s,d,h)=>p`<button data-action=${s} aria-label=${d} title=${d} ?data-spent=${!h}
      @click=${()=>t.send(s)}><svg viewBox="0 0 16 16" aria-hidden="true">${_`<path d=${Dn[s]}/>`}</svg></button>`,o=(s,d,h,c=!0,m)=>p`<button data-action=${s} aria-disabled=${!c} aria-label=${m??u}
      @click=${()=>c&&h()}>${d}</button>`,a=e.editor!==null,r=p`<button data-action="edit" aria-pressed=${a} title="Write notes and add variations"
    @click=${()=>t.send({do:"edit",on:!a})}>Edit</button>`,l=!t.host.isRecorded||e.story.some(s=>s.kind==="exercise"&&s.active);return p`<div class="toolbar" role="group" aria-label="Controls">
    <div class="steps">
      ${i("first","First step",e.step>0)}${i("back","Step back",e.step>0)}
      ${i("forward","Step forward",e.can.forward)}${i("last","Last step",e.step<e.lastStep)}
      <input type="range" aria-label="Step" aria-valuetext="${e.step} of ${e.lastStep}" min="0"
        max=${e.lastStep} .value=${Q(String(J.get(t)??e.step))}
        @input=${s=>It(t,s.target.valueAsNumber)}>
    </div>
    <div class="tools">
      ${o("autoplay",n.isRunning?"Pause":"Autoplay",()=>n.toggle(),e.can.forward)}
      <select aria-label="Speed" title="Speed of bots and autoplay"
        @change=${s=>n.setSpeed(s.target.value)}>${Object.keys(E).map(s=>p`<option ?selected=${s===n.speed}>${s}</option>`)}</select>
      ${l?o("undo","Undo",()=>t.send("undo"),e.can.undo):u}
      ${l?o("hint","Hint",()=>t.send("hint"),e.coach.canHint):u}
      ${e.isGame||e.coach.away?o("coach","Coach",()=>t.open({kind:"coach"})):u}
      ${e.coach.away?o("leave","Back to my game",()=>t.send("leave")):u}
      ${e.isGame?o("new-game","New game",()=>t.open(vt(t))):u}
      ${t.host.isRecorded?u:[r,o("save","Save",()=>t.open({kind:"save"}))]}
      ${o("rules","Rules",()=>t.open({kind:"rules"}))}
      ${o("help","?",()=>t.open({kind:"help"}),!0,"Help and keys")}
    </div></div>`}var In=60,he=class{frame;details;dialog=null;announcement="";summaryClosed=!1;notice;root;link;pacer;picker=new se(this);host;#n=new AbortController;#e=new ResizeObserver(()=>Se(this));#i;#t=null;constructor(e,n){let i=e.appendChild(document.createElement("div"));i.className="skipbo-table",this.root=i.attachShadow({mode:"open"}),this.host=n,this.frame=n.frame(),this.details=this.frame.details??{previews:{},rules:[],options:{},bots:[],odds:[]},this.notice=this.frame.notice,this.pacer=new ce(this),this.link=new ue(n,o=>this.#r(o),()=>this.draw()),Dt(i,this.#n.signal),ut(i,this.#n.signal),this.draw(),wt(this,this.#n.signal),this.#e.observe(i),this.link.send({do:"hello"})}close(){this.#n.abort(),this.#e.disconnect(),this.link.close(),this.pacer.stop(),clearTimeout(this.#i),this.root.host.remove()}send(e,n){let i=typeof e=="string"?{do:e}:e;this.notice=null,this.pacer.interrupt(),this.link.send({...i,revision:this.frame.revision},n)}find(e){return this.root.querySelector(e)}get focused(){return this.root.activeElement}open(e){this.#t=this.dialog?this.#t:this.focused,this.dialog=e,e.kind==="coach"&&this.#a(),this.draw(),this.find(".dialog [data-first]")?.focus()}closeDialog(){this.dialog=null,this.draw(),(this.#t?.isConnected?this.#t:this.find(".table"))?.focus({preventScroll:!0})}draw(){let e=this.focused;if(V(this.#l(),this.root),e&&!this.focused){let n=[e.isConnected?e:null,this.find("[data-next]"),this.find(".hand .card-place")];for(let i of[...n,this.find(".table")])this.focused||i?.focus({preventScroll:!0})}}#r(e){let n=this.frame,i=e.revision!==n.revision;this.frame=e,this.#o(e,i),this.notice=this.dialog&&e.reply.failed?null:e.notice??this.notice,this.summaryClosed&&=!i,this.picker.refresh(n),i&&(this.announcement=Qe(n,e)),this.pacer.schedule(),this.draw(),i&&this.focused?.closest(".board, .table:focus")&&this.find(".board [data-next]")?.focus(),e.coach.warning&&!n.coach.warning&&this.focused&&this.find(".coach [data-next]")?.focus(),requestAnimationFrame(()=>{Se(this),this.frame.revision===e.revision&&at(this,i?e.events:null),Rt(this,n)})}#o(e,n){this.details=e.details??{...this.details,previews:n?{}:this.details.previews},clearTimeout(this.#i),!(e.details||e.reply.failed)&&(this.#i=setTimeout(()=>this.link.isIdle&&this.#a(),In))}#a(){this.link.send({do:"details",odds:this.dialog?.kind==="coach"})}#l(){let{frame:e,link:n}=this,i=n.health==="fine"?this.notice:this.host.trouble?.[n.health],o=()=>{this.notice=null,this.draw()};return p`<style>${Ct}${Ht}${Nt}${Lt}</style>
      <svg class="art" aria-hidden="true"><defs>${je(this.host.art)}</defs></svg>
      <div class="table" role="group" aria-label="Skip-Bo table" tabindex="-1" data-health=${n.health}
        data-revision=${e.revision} @keydown=${a=>ht(this,a)}>
        <div class="layout" ?inert=${this.dialog!==null}>${tt(this)}${Vt(this)}${Mt(this)}</div>
        <div class="notice" role="alert">${i?p`<p>${i}</p>${n.health==="fine"?p`<button aria-label="Dismiss" @click=${o}>✕</button>`:u}`:u}</div>
        <div class="unseen" aria-live="polite">${this.announcement}</div>
        ${$t(this)}
        <svg class="arrows" aria-hidden="true"></svg>
        <div class="sky" aria-hidden="true"></div>
      </div>`}};function Vn(t){return{art:t.get("_art"),trouble:{waiting:"Waiting for Python: the kernel is busy, or it is not running.",lost:"This table has lost its Python kernel. Run its cell again to get a new one."},frame:()=>JSON.parse(t.get("_frame")),send:e=>t.send(e),listen(e,n){let i=Object.entries({"change:_frame":e,comm_live_update:n,"comm:close":n});for(let[o,a]of i)t.on(o,a);return()=>{for(let[o,a]of i)t.off(o,a)}}}}var Oo={render({model:t,el:e}){let n=new he(e,Vn(t)),i=e.appendChild(document.createElement("style"));return i.textContent=`.${t.get("_snapshot_class")} { display: none; }`,()=>{i.remove(),n.close()}}};export{Oo as default};
