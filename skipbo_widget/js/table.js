var he=globalThis,_e=t=>t,Y=he.trustedTypes,Se=Y?Y.createPolicy("lit-html",{createHTML:t=>t}):void 0,me="$lit$",A=`lit$${Math.random().toFixed(9).slice(2)}$`,fe="?"+A,Lt=`<${fe}>`,H=document,O=()=>H.createComment(""),j=t=>t===null||typeof t!="object"&&typeof t!="function",ge=Array.isArray,Ce=t=>ge(t)||typeof t?.[Symbol.iterator]=="function",ue=`[ 	
\f\r]`,F=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ee=/-->/g,Me=/>/g,M=RegExp(`>|${ue}(?:([^\\s"'>=/]+)(${ue}*=${ue}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Re=/'/g,He=/"/g,Ne=/^(?:script|style|textarea|title)$/i,be=t=>(e,...i)=>({_$litType$:t,strings:e,values:i}),p=be(1),te=be(2),Si=be(3),v=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Le=new WeakMap,R=H.createTreeWalker(H,129);function De(t,e){if(!ge(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return Se!==void 0?Se.createHTML(e):e}var Pe=(t,e)=>{let i=t.length-1,n=[],r,a=e===2?"<svg>":e===3?"<math>":"",o=F;for(let l=0;l<i;l++){let s=t[l],c,h,d=-1,m=0;for(;m<s.length&&(o.lastIndex=m,h=o.exec(s),h!==null);)m=o.lastIndex,o===F?h[1]==="!--"?o=Ee:h[1]!==void 0?o=Me:h[2]!==void 0?(Ne.test(h[2])&&(r=RegExp("</"+h[2],"g")),o=M):h[3]!==void 0&&(o=M):o===M?h[0]===">"?(o=r??F,d=-1):h[1]===void 0?d=-2:(d=o.lastIndex-h[2].length,c=h[1],o=h[3]===void 0?M:h[3]==='"'?He:Re):o===He||o===Re?o=M:o===Ee||o===Me?o=F:(o=M,r=void 0);let f=o===M&&t[l+1].startsWith("/>")?" ":"";a+=o===F?s+Lt:d>=0?(n.push(c),s.slice(0,d)+me+s.slice(d)+A+f):s+A+(d===-2?l:f)}return[De(t,a+(t[i]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),n]},G=class t{constructor({strings:e,_$litType$:i},n){let r;this.parts=[];let a=0,o=0,l=e.length-1,s=this.parts,[c,h]=Pe(e,i);if(this.el=t.createElement(c,n),R.currentNode=this.el.content,i===2||i===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(r=R.nextNode())!==null&&s.length<l;){if(r.nodeType===1){if(r.hasAttributes())for(let d of r.getAttributeNames())if(d.endsWith(me)){let m=h[o++],f=r.getAttribute(d).split(A),g=/([.?@])?(.*)/.exec(m);s.push({type:1,index:a,name:g[2],strings:f,ctor:g[1]==="."?X:g[1]==="?"?J:g[1]==="@"?Z:C}),r.removeAttribute(d)}else d.startsWith(A)&&(s.push({type:6,index:a}),r.removeAttribute(d));if(Ne.test(r.tagName)){let d=r.textContent.split(A),m=d.length-1;if(m>0){r.textContent=Y?Y.emptyScript:"";for(let f=0;f<m;f++)r.append(d[f],O()),R.nextNode(),s.push({type:2,index:++a});r.append(d[m],O())}}}else if(r.nodeType===8)if(r.data===fe)s.push({type:2,index:a});else{let d=-1;for(;(d=r.data.indexOf(A,d+1))!==-1;)s.push({type:7,index:a}),d+=A.length-1}a++}}static createElement(e,i){let n=H.createElement("template");return n.innerHTML=e,n}};function L(t,e,i=t,n){if(e===v)return e;let r=n!==void 0?i._$Co?.[n]:i._$Cl,a=j(e)?void 0:e._$litDirective$;return r?.constructor!==a&&(r?._$AO?.(!1),a===void 0?r=void 0:(r=new a(t),r._$AT(t,i,n)),n!==void 0?(i._$Co??=[])[n]=r:i._$Cl=r),r!==void 0&&(e=L(t,r._$AS(t,e.values),r,n)),e}var Q=class{constructor(e,i){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=i}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:i},parts:n}=this._$AD,r=(e?.creationScope??H).importNode(i,!0);R.currentNode=r;let a=R.nextNode(),o=0,l=0,s=n[0];for(;s!==void 0;){if(o===s.index){let c;s.type===2?c=new D(a,a.nextSibling,this,e):s.type===1?c=new s.ctor(a,s.name,s.strings,this,e):s.type===6&&(c=new ee(a,this,e)),this._$AV.push(c),s=n[++l]}o!==s?.index&&(a=R.nextNode(),o++)}return R.currentNode=H,r}p(e){let i=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(e,n,i),i+=n.strings.length-2):n._$AI(e[i])),i++}},D=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,i,n,r){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=i,this._$AM=n,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,i=this._$AM;return i!==void 0&&e?.nodeType===11&&(e=i.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,i=this){e=L(this,e,i),j(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==v&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Ce(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&j(this._$AH)?this._$AA.nextSibling.data=e:this.T(H.createTextNode(e)),this._$AH=e}$(e){let{values:i,_$litType$:n}=e,r=typeof n=="number"?this._$AC(e):(n.el===void 0&&(n.el=G.createElement(De(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===r)this._$AH.p(i);else{let a=new Q(r,this),o=a.u(this.options);a.p(i),this.T(o),this._$AH=a}}_$AC(e){let i=Le.get(e.strings);return i===void 0&&Le.set(e.strings,i=new G(e)),i}k(e){ge(this._$AH)||(this._$AH=[],this._$AR());let i=this._$AH,n,r=0;for(let a of e)r===i.length?i.push(n=new t(this.O(O()),this.O(O()),this,this.options)):n=i[r],n._$AI(a),r++;r<i.length&&(this._$AR(n&&n._$AB.nextSibling,r),i.length=r)}_$AR(e=this._$AA.nextSibling,i){for(this._$AP?.(!1,!0,i);e!==this._$AB;){let n=_e(e).nextSibling;_e(e).remove(),e=n}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},C=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,i,n,r,a){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=i,this._$AM=r,this.options=a,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(e,i=this,n,r){let a=this.strings,o=!1;if(a===void 0)e=L(this,e,i,0),o=!j(e)||e!==this._$AH&&e!==v,o&&(this._$AH=e);else{let l=e,s,c;for(e=a[0],s=0;s<a.length-1;s++)c=L(this,l[n+s],i,s),c===v&&(c=this._$AH[s]),o||=!j(c)||c!==this._$AH[s],c===u?e=u:e!==u&&(e+=(c??"")+a[s+1]),this._$AH[s]=c}o&&!r&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},X=class extends C{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},J=class extends C{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},Z=class extends C{constructor(e,i,n,r,a){super(e,i,n,r,a),this.type=5}_$AI(e,i=this){if((e=L(this,e,i,0)??u)===v)return;let n=this._$AH,r=e===u&&n!==u||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,a=e!==u&&(n===u||r);r&&this.element.removeEventListener(this.name,this,n),a&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},ee=class{constructor(e,i,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=i,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){L(this,e)}},Ie={M:me,P:A,A:fe,C:1,L:Pe,R:Q,D:Ce,V:L,I:D,H:C,N:J,U:Z,B:X,F:ee},Ct=he.litHtmlPolyfillSupport;Ct?.(G,D),(he.litHtmlVersions??=[]).push("3.3.3");var ie=(t,e,i)=>{let n=i?.renderBefore??e,r=n._$litPart$;if(r===void 0){let a=i?.renderBefore??null;n._$litPart$=r=new D(e.insertBefore(O(),a),a,void 0,i??{})}return r._$AI(t),r};var w={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},y=t=>(...e)=>({_$litDirective$:t,values:e}),$=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,i,n){this._$Ct=e,this._$AM=i,this._$Ci=n}_$AS(e,i){return this.update(e,i)}update(e,i){return this.render(...i)}};var N=class extends ${constructor(e){if(super(e),this.it=u,e.type!==w.CHILD)throw Error(this.constructor.directiveName+"() can only be used in child bindings")}render(e){if(e===u||e==null)return this._t=void 0,this.it=e;if(e===v)return e;if(typeof e!="string")throw Error(this.constructor.directiveName+"() called with a non-string value");if(e===this.it)return this._t;this.it=e;let i=[e];return i.raw=i,this._t={_$litType$:this.constructor.resultType,strings:i,values:[]}}};N.directiveName="unsafeHTML",N.resultType=1;var T=y(N);var U=class extends N{};U.directiveName="unsafeSVG",U.resultType=2;var Ve=y(U);var Nt={},ne=y(class extends ${constructor(){super(...arguments),this.ot=Nt}render(t,e){return e()}update(t,[e,i]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((n,r)=>n===this.ot[r]))return v}else if(this.ot===e)return v;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,i)}});var P="ABCD";function Be(t){return t.story.find(e=>e.kind==="exercise"&&e.active)}var I=t=>t==="W"?"wild":t.replace("wild-","wild as "),ve=t=>`${t} card${t===1?"":"s"}`,ze=t=>t.map(I).join(", "),Fe=(t,e)=>`${t.prefix}hand ${I(e)}`,Oe=t=>`${t.prefix}hand: ${ve(t.handSize)}, face down`,je=(t,e)=>`${t} pile: ${ve(e)}`;function xe(t){let e=t.stockTop?`${I(t.stockTop)} on top, ${ve(t.stockSize)} left`:"empty";return`${t.prefix}stock: ${e}`}function Ge(t,[e,...i]){return`${t}: ${e?`${I(e)} on top`:"empty"}${i.length?`, then ${ze(i)}`:""}`}function Ue(t,{cards:[e],height:i}){return`${t}: ${e?`shows ${I(e)}`:"empty"}, needs ${i+1}`}function qe(t,e){if(!t)return"";let i=e.length?`It can go on ${e.join(", ")}`:"No pile can take it";return`Picked ${I(t.card)}. ${i}.`}function We(t,{board:e,events:i}){let r=e.seats.filter((l,s)=>l.stockSize!==t.board.seats[s]?.stockSize).map(xe),a=e.seats[e.seat],o=e.turn===e.seat&&t.board.turn!==e.turn;if(a?.hand&&(o||i.some(l=>l.to==="hand"))){let l=e.builds.map(s=>s.height+1).join(", ");r.push(`Your hand: ${ze(a.hand)||"empty"}`,`The building piles need ${l}`)}return r.map(l=>`${l}.`).join(" ")}function _(t){let e=t instanceof Element?t:null,i=e?.closest("[data-place]")?.dataset;if(!i?.place)return null;let n=e?.closest("[data-buried]")?.dataset.buried;return{place:i.place,key:i.key??i.place,card:n??i.card??"",buried:n}}var Pt=100,It=t=>/(?:^| )(?:build|discard) [A-D]$/.test(t),re=class{picked=null;#i=null;#t;constructor(e){this.#t=e}get targets(){let{picked:e}=this;return e&&!e.buried&&this.#t.frame.targets[e.place]||[]}get preview(){let[e,{picked:i}]=[this.#i,this],r=i&&!i.buried&&e!==null&&e!==i.place?this.#t.details.previews[i.place]?.[e]:void 0;if(!r||!this.picked)return null;let[a,o,l]=r,[,s="",c=""]=this.#t.details.rules.find(d=>d[0]===o)??[],h=`${a?"You can play":"You cannot play"} ${this.picked.place} to ${e}`;return{tone:a?"legal":"illegal",heading:h,text:l,rule:{id:o,title:s,origin:c},places:[],alternatives:[]}}choose(e){if(!e)return;let{picked:i}=this;i?.key===e.key?this.pick(null):i&&It(e.place)?this.drop(e.place):e.place==="draw"||e.place==="completed"?this.#e(e.place,"hand"):this.pick(e.card?e:null)}pick(e){this.picked=e,this.#i=null,this.#t.announcement=qe(e,this.targets),this.#t.draw()}aimAt(e){!this.picked||e===this.#i||(this.#i=e,this.#t.draw())}drop(e){let{picked:i}=this;i&&this.#e(i.buried?`${i.place} ${i.buried}`:i.place,e)}refresh(e){let{frame:i}=this.#t;if(this.picked&&i.revision!==e.revision){let n=i.board.seat===e.board.seat&&i.step===e.step+1,r=i.events.some(a=>[a.from,a.to].includes(this.picked?.place??""));(!n||r||this.picked.key!==this.picked.place)&&(this.picked=this.#n(i,n))}}#n(e,i){let{picked:n}=this,r=e.board.seats[e.board.seat]?.hand?.indexOf(n?.card??"")??-1;return n?.place.startsWith("hand ")&&i&&r>=0?{...n,key:`hand#${r}`}:null}#e(e,i){this.#t.send({do:"play",source:e,target:i}),this.picked=this.#i=null,setTimeout(()=>this.#t.link.isIdle||this.#t.draw(),Pt)}};var $e={mine:4,alone:4,crowded:3};function V(t,e=!1){return p`<svg class="card" viewBox="0 0 100 140" aria-hidden="true" data-buried=${e?t:u}>${te`<use href="#card-${t}"/>`}</svg>`}function q(t,e,i){let{place:n,card:r,key:a=n,tabStop:o=!0}=e,{picker:l,frame:s}=t,c=l.targets.includes(n),{places:h,alternatives:d,tone:m}=s.status,f=h.includes(n)?m:d.includes(n)?"advice":u;return p`<button class="card-place" data-place=${n} data-key=${a} data-card=${r??u}
    data-mark=${l.picked?u:f} ?data-target=${c} tabindex=${o?0:-1}
    aria-label="${e.label}${c?", can take the picked card":""}"
    aria-pressed=${l.picked?.key===a}>${i}</button>`}var we=t=>t?p`<span class="count" aria-hidden="true">${t}</span>`:u;function ye(t,e,i=!1){let n=[...t,...i?["back"]:[]].reverse();return p`<span class="stack" ?data-thick=${(e??0)>2}>${n.map(r=>V(r))}${we(e)}</span>`}var oe=(t,e,i)=>p`<div class="spot ${i}"><span class="label" aria-hidden="true">${t}</span>${e}</div>`;function Vt(t,e,i,n,r){let a=e.discards[i]??[],o=`${e.prefix}discard ${P[i]}`,l=a.slice(0,n).reverse(),s=(g,b)=>!t.frame.isGame&&b<l.length-1&&g!==a[0],c=a.length>n,h=p`<span class="fan">${l.map((g,b)=>V(g,s(g,b)))}${we(c?a.length:null)}</span>`,d={place:o,label:Ge(o,a),card:a[0],tabStop:r},m=c?p`<span class="whole-pile" aria-hidden="true">top${a.map(g=>p`<b>${g==="W"?"\u2605":g}</b>`)}</span>`:u,f=e.prefix?P[i]:p`<span class="wordy">discard </span>${P[i]}`;return oe(f,p`${q(t,d,h)}${m}`,"discard")}function Ke(t,e,i,n){let r={place:`${e.prefix}stock`,label:xe(e),card:e.stockTop,tabStop:n},a=ye(e.stockTop?[e.stockTop]:[],e.stockSize,e.stockSize>1);return p`<div class="piles" style="--fan:${i}">${oe("stock",q(t,r,a),"stock")}${e.discards.map((o,l)=>Vt(t,e,l,i,n))}</div>`}function Ye(t,e,i){let n=`${e.prefix}hand`;return e.hand?p`<div class="hand" data-area=${n}>${e.hand.map((r,a)=>{let o={place:`${n} ${r}`,key:`${n}#${a}`,label:Fe(e,r),card:r};return q(t,{...o,tabStop:i},V(r))})}</div>`:p`<div class="hand face-down" data-area=${n} role="img" aria-label=${Oe(e)}>${Array.from({length:e.handSize},()=>V("back"))}${we(e.handSize)}</div>`}function Qe(t,e,i){let{board:n,scores:r}=t.frame,a=e===n.seat&&!i.bot&&(t.frame.isGame||i.name==="You"),o=n.winners.includes(e)?"winner":n.turn===e?a?"your turn":"to move":"",l=[e===n.partner&&"partner",i.bot&&"bot",r&&`${r[e]} pts`];return p`<div class="who"><bdi class="name" title=${i.name}>${i.name}</bdi>
    <span class="notes">${l.filter(Boolean).join(" \xB7 ")}</span><span class="pill">${o||u}</span></div>`}function Bt(t,e,i){let{board:n,can:r,status:a,scores:o,isGame:l}=t.frame,s=r.move&&(n.turn===e||e===n.partner&&n.turn===n.seat),c=n.seats.length>2?$e.crowded:$e.alone,h=()=>p`<div class="seat rival" role="group" aria-label=${i.name} ?data-turn=${n.turn===e}
    ?data-partner=${e===n.partner}>
    ${Qe(t,e,i)}${Ke(t,i,c,s)}${Ye(t,i,s)}</div>`,d=[...a.places,...a.alternatives,t.picker.picked?.key].filter(f=>f?.startsWith(i.prefix)),m=[i,d,d.length&&[a.tone,!t.picker.picked],n.turn===e,n.winners,n.partner];return ne([JSON.stringify([m,s,c,o,l])],h)}function zt(t){let{builds:e,draw:i,completed:n}=t.frame.board,r=(o,l)=>{let s={place:o,label:je(o,l),tabStop:!1};return oe(o,q(t,s,ye([],l,l>0)),o)},a=(o,l)=>{let s=`build ${P[l]}`,c={place:s,label:Ue(s,o),card:o.cards[0]},h=p`<b>${P[l]}</b> needs ${o.height+1}`;return oe(h,q(t,c,ye(o.cards,null)),"build")};return p`<div class="centre" role="group" aria-label="Shared piles">
    ${r("draw",i)}<div class="builds">${e.map(a)}</div>${r("completed",n)}</div>`}function Ft(t,e){let{board:i,can:n,botIsDue:r,isGame:a,summary:o}=t.frame,l=(s,c,h=!0)=>p`<button class="felt-button" data-action=${s} ?data-next=${h} @click=${()=>t.send(s)}>${c}</button>`;return i.curtain?p`<div class="curtain"><p>Pass the screen to <bdi>${e.name}</bdi>.</p>${l("unveil","Show the hand")}</div>`:n.pass?l("pass","Pass"):r?l("skip-bots","Skip ahead",!1):n.return?l("return",a?"Back to the game":"Back to the lesson",!1):o?.next&&t.summaryClosed?l("next-round","Next round"):u}function Ot(t){let{summary:e}=t.frame;if(!e||t.summaryClosed)return u;let i=()=>{t.summaryClosed=!0,t.draw()},n=p`<table><tr><th>Player</th><th>This round</th><th>Total</th></tr>${e.rows.map(([a,o,l])=>p`<tr><th scope="row">${a}</th><td>${o?`+${o}`:"\u2013"}</td><td>${l}</td></tr>`)}</table>`,r=p`<button class="primary" data-action="next-round" data-next @click=${()=>t.send("next-round")}>Next round</button>`;return p`<div class="summary panel" role="group" aria-label="Result">
    <button class="close" aria-label="Hide the result" @click=${i}>✕</button>
    <p class="heading">${e.heading}</p><p>${e.text}</p>${e.rows.length?n:u}
    ${e.goal?p`<div class="row"><span>${e.goal}</span>${e.next?r:u}</div>`:u}
  </div>`}function Xe(t){let{board:e}=t.frame,{picker:i}=t,n=e.seats[e.seat],r=e.seats.slice(1).map((o,l)=>(e.seat+1+l)%e.seats.length),a=o=>i.aimAt(_(o.target)?.place??null);return p`<div class="board" data-seats=${e.seats.length}
    @click=${o=>i.choose(_(o.target))} @pointerover=${a} @focusin=${a}>
    <div class="felt">
      <div class="rivals">${r.map(o=>Bt(t,o,e.seats[o]))}</div>
      ${zt(t)}
      <div class="seat mine" role="group" aria-label="${n.name}, the seat in view">
        ${Qe(t,e.seat,n)}${Ke(t,n,$e.mine,!0)}${Ye(t,n,!0)}
        <div class="prompt">${Ft(t,n)}</div>
      </div>
    </div>${Ot(t)}</div>`}var Je=[["1 to 5","Pick a hand card, counting from the left"],["S","Pick the stock card"],["A to D","Put the picked card on that building pile"],["Shift + A to D","Put the picked card on that discard pile, or pick the pile's top card"],["T","Pick your partner's piles, one after another"],["Esc","Put the card back, or close a panel"],["Arrows, Enter","Go from pile to pile, and pick or put. Off the piles, \u2190 and \u2192 step"],["[ and ]","Step back and forward"],["Home, End","Go to the first or the last step"],["N","Go on: pass, show the hand, skip a bot's turn, next round, back to the lesson"],["U","Undo your last move"],["P","Autoplay, or pause"],["H","Hint"],["R","Rules"],["?","This sheet"]],ke={"[":"back","]":"forward",arrowleft:"back",arrowright:"forward",home:"first",end:"last",u:"undo",p:"autoplay",r:"rules","?":"help"},jt={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Ze=t=>t.key==="Tab"||t.key==="Enter"&&t.shiftKey;function et(t,e){let i=n=>t.toggleAttribute("data-lm-suppress-shortcuts",!Ze(n));window.addEventListener("keydown",i,{capture:!0,signal:e})}function tt(t,e){Ze(e)||(e.stopPropagation(),Gt(t,e)&&e.preventDefault())}function Gt(t,e){let i=e.target;if(e.key==="Escape")return t.dialog?t.closeDialog():t.picker.pick(null),!0;let n=i.matches("textarea, select, input:not([type=range])"),r=i.matches("[type=range]")&&/^(?:Arrow|Home|End)/.test(e.key),a=(e.ctrlKey||e.metaKey||e.altKey)&&!/[[\]]/.test(e.key);if(t.dialog||n||r||a)return!1;let o=jt[e.key];if(o&&i.dataset.place)return Wt(t,i,o);if(o?.[1]&&i.closest(".moves"))return Kt(t,i,o[1]);let l=e.key.toLowerCase(),s=qt(t,l,e);if(s){s.focus({preventScroll:!0});let h=_(s);return l==="t"?t.picker.pick(h):(t.picker.picked||!h?.place.startsWith("build"))&&t.picker.choose(h),!0}let c=Ut(t,l);return c?.click(),!!c}function Ut(t,e){return e==="n"?t.find("[data-next]")??t.find(".prompt button"):e==="h"?t.find(`${Be(t.frame)?".story":".toolbar"} [data-action=hint]`):e in ke?t.find(`.toolbar [data-action=${ke[e]}]`):null}function qt(t,e,i){let{board:n,can:r}=t.frame,a=n.seats[r.move?n.turn??n.seat:n.seat]?.prefix,o=c=>t.find(`[data-key="${CSS.escape(c)}"]`),l=/^(?:Digit)?([1-5])$/.exec(i.key)??/^Digit([1-5])$/.exec(e in ke?"":i.code);if(l)return o(`${a}hand#${Number(l[1])-1}`);if(e==="s")return o(`${a}stock`);if(/^[a-d]$/.test(e))return o(`${i.shiftKey?`${a}discard`:"build"} ${e.toUpperCase()}`);if(e!=="t")return null;let s=[...t.root.querySelectorAll("[data-partner] .piles [data-card]")];return s[(s.findIndex(c=>c.dataset.key===t.picker.picked?.key)+1)%s.length]}function Wt(t,e,[i,n]){let r=e.getBoundingClientRect(),a=s=>{let c=s.getBoundingClientRect(),[h,d]=[c.left-r.left,c.top-r.top],[m,f]=[h*i+d*n,Math.abs(h*n+d*i)];return m>16?m+f*(i?6:1):Number.POSITIVE_INFINITY},o=[...t.root.querySelectorAll("[data-place]")],[l]=o.filter(s=>Number.isFinite(a(s))).sort((s,c)=>a(s)-a(c));return l?.focus(),!0}function Kt(t,e,i){let n=[...t.root.querySelectorAll(".moves button")];return n[n.indexOf(e)+i]?.focus(),!0}var{I:Yt}=Ie,it=t=>t;var rt=t=>t.strings===void 0,nt=()=>document.createComment(""),B=(t,e,i)=>{let n=t._$AA.parentNode,r=e===void 0?t._$AB:e._$AA;if(i===void 0){let a=n.insertBefore(nt(),r),o=n.insertBefore(nt(),r);i=new Yt(a,o,t,t.options)}else{let a=i._$AB.nextSibling,o=i._$AM,l=o!==t;if(l){let s;i._$AQ?.(t),i._$AM=t,i._$AP!==void 0&&(s=t._$AU)!==o._$AU&&i._$AP(s)}if(a!==r||l){let s=i._$AA;for(;s!==a;){let c=it(s).nextSibling;it(n).insertBefore(s,r),s=c}}}return i},S=(t,e,i=t)=>(t._$AI(e,i),t),Qt={},z=(t,e=Qt)=>t._$AH=e,ot=t=>t._$AH,ae=t=>{t._$AR(),t._$AA.remove()};var W=y(class extends ${constructor(t){if(super(t),t.type!==w.PROPERTY&&t.type!==w.ATTRIBUTE&&t.type!==w.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!rt(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===v||e===u)return e;let i=t.element,n=t.name;if(t.type===w.PROPERTY){if(e===i[n])return v}else if(t.type===w.BOOLEAN_ATTRIBUTE){if(!!e===i.hasAttribute(n))return v}else if(t.type===w.ATTRIBUTE&&i.getAttribute(n)===e+"")return v;return z(t),e}});var Xt=["Ben","Cara","Dev","Eli","Fay","Gus"],Jt=[["teams",!0,!1,"Partners, sitting opposite (4 or 6 seats)"],["partner_piles",!1,!0,"House rule: partners keep to their own piles"],["building_piles",3,4,"House rule: only three building piles"],["discard_wilds",!1,!0,"House rule: wilds cannot be discarded"],["recycle_discards",!0,!1,"House rule: recycle discards when the cards run out"]];function at({frame:{board:t},details:{options:e,bots:i}}){return{kind:"new-game",seats:t.seats.map(({name:r,bot:a})=>({name:r,bot:a&&i.includes(a)?a:""})),rules:{...e},first:"cut"}}function st(t,e){let{seats:i,rules:n}=e,[{bots:r},{step:a}]=[t.details,t.frame],o=d=>m=>{d(m.target),t.draw()},l=d=>{for(let m of Xt)i.some(f=>f.name===m)||i.push({name:m,bot:"greedy"});i.length=d,e.first!=="cut"&&e.first>=d&&(e.first="cut")},s=(d,m,f)=>p`<option value=${d} .selected=${W(d===f)}>${m}</option>`,c=(d,m,f)=>p`<label>${m} <input type="number" name=${d} min="1" ?required=${!f} placeholder=${f}
      value=${n[d]??""} @change=${o(g=>Object.assign(n,{[d]:g.value?Number(g.value):null}))}></label>`;return p`<form @submit=${d=>{d.preventDefault(),se(t,e,{do:"new-game",seats:i,rules:n,first:e.first})}}><div class="columns"><div>
    <label>Seats <select name="seats" data-first @change=${o(d=>l(Number(d.value)))}>${[2,3,4,5,6].map(d=>s(d,d,i.length))}</select></label>
    ${i.map((d,m)=>p`<div class="row seat-row">
        <input aria-label="Name of seat ${m+1}" required .value=${W(d.name)}
          @input=${o(f=>Object.assign(d,{name:f.value}))}>
        <select aria-label="Who plays seat ${m+1}" @change=${o(f=>Object.assign(d,{bot:f.value}))}>
          ${s("","a person",d.bot)}${r.map(f=>s(f,`${f} bot`,d.bot))}</select></div>`)}
    <label>Who starts <select name="first"
      @change=${o(d=>Object.assign(e,{first:d.value==="cut"?"cut":Number(d.value)}))}>
      ${s("cut","cut for dealer",e.first)}${i.map((d,m)=>s(m,d.name,e.first))}</select></label>
    </div><div>
    ${c("stock_size","Cards in each stock","usual")}<p class="caption">10 makes a short game.</p>
    ${c("match_points","Points to win the match","")}
    ${Jt.map(([d,m,f,g])=>p`<label><input type="checkbox" name=${d} ?checked=${n[d]===m}
        @change=${o(b=>Object.assign(n,{[d]:b.checked?m:f}))}> ${g}</label>`)}</div></div>
    <div class="row"><button class="primary" data-action="confirm">Deal</button>${a?p`<span class="caption">This replaces the game on the table. Save it first to keep it.</span>`:u}</div></form>`}function se(t,e,i){t.send(i,({reply:n,notice:r})=>{if(t.dialog===e){if(!n.failed)return t.closeDialog();Object.assign(e,{error:r,exists:n.exists}),t.draw()}})}function Zt(t,e){return p`<p tabindex="-1" ?data-first=${!e}><b>Printed</b> rules come from the game's instruction sheet.
      <b>Inferred</b> rules fill its gaps. <b>House</b> rules were chosen for this table.</p>
    <ul class="rulebook">${t.details.rules.map(([i,n,r,a])=>p`<li tabindex="-1" data-rule=${i} ?data-first=${i===e}><b>${n}</b> <span class="origin">${r}</span><br>${a}</li>`)}</ul>`}function ei(){return p`<p tabindex="-1" data-first>Click a card and then a pile, or drag the card there. Point at a pile first to
      see whether the card may go there, and why. Point at a deep discard pile to read all of it.</p>
    <table class="keys">${Je.map(([t,e])=>p`<tr><th scope="row"><kbd>${t}</kbd></th><td>${e}</td></tr>`)}</table>`}function ti(t,e){let{isGame:i,editor:n}=t.frame,r=l=>{l.preventDefault();let s=new FormData(l.target),c=l.submitter?.dataset.action==="replace";se(t,e,{do:"save",name:s.get("name"),asLesson:s.has("lesson"),replace:c})},a=()=>t.open({kind:"save"}),o=p`<label><input type="checkbox" name="lesson" ?checked=${n!==null}>
    As a lesson: it opens at the first step, with no bots</label>`;return p`<form @submit=${r}>
    <label>File name <input name="name" data-first required value=${i?"my-game.md":"my-lesson.md"}
      @input=${e.exists?a:u}></label>${i?o:u}
    <div class="row"><button class="primary" data-action="confirm">Save</button>${e.exists?p`<button data-action="replace">Replace that file</button>`:u}</div></form>`}function ii(t,e){let i=e.steps>1?`, and the ${e.steps-1} that follow it`:"";return p`<p>This deletes the move${i}, with any notes.</p><div class="row">
    <button data-first @click=${()=>t.closeDialog()}>Keep it</button>
    <button data-action="confirm" @click=${()=>se(t,e,{do:"remove"})}>Delete</button></div>`}function ni(t,e){switch(e.kind){case"rules":return["The rules at this table",Zt(t,e.rule)];case"help":return["How to play here",ei()];case"save":return["Save",ti(t,e)];case"remove":return["Delete this move?",ii(t,e)];case"new-game":return["New game",st(t,e)]}}function lt(t){let{dialog:e}=t;if(!e)return u;let[i,n]=ni(t,e);return p`<div class="backdrop"><div class="dialog panel" role="dialog" aria-label=${i}>
    <button class="close" aria-label="Close" @click=${()=>t.closeDialog()}>✕</button>
    <p class="heading">${i}</p><div class="body" tabindex="0">${n}</div>
    ${e.error?p`<p class="error" role="alert">${e.error}</p>`:u}</div></div>`}var E={Slow:2600,Normal:1200,Fast:400,Instant:0},dt="skipbo-widget-speed",ri=30,le=class{speed="Normal";#i=!1;#t=!1;#n;#e;constructor(e){this.#e=e;try{let i=localStorage.getItem(dt)??"";i in E&&(this.speed=i)}catch{}}get isRunning(){return this.#i||this.#e.frame.botIsDue&&!this.#t}setSpeed(e){this.speed=e;try{localStorage.setItem(dt,e)}catch{}this.schedule()}toggle(){let e=!this.isRunning;this.#t=!e&&this.#e.frame.botIsDue,this.#i=e&&!this.#e.frame.botIsDue&&this.#e.frame.can.forward,this.stop(),this.isRunning&&this.#r(),this.#e.draw()}interrupt(){this.#i=!1,this.schedule()}schedule(){let{frame:e}=this.#e;this.stop();let i=e.story.some(n=>n.kind!=="prose"&&n.canSkip);this.#i&&=e.can.forward&&!i,this.#t&&=e.botIsDue,this.isRunning&&(this.#n=setTimeout(()=>this.#r(),this.#o(e)))}stop(){clearTimeout(this.#n)}#o(e){let i=e.story.reduce((r,a)=>r+("html"in a?a.html.length:0),0),n=E[this.speed]/E.Normal;return this.#i?100+n*(2e3+i*ri):E[this.speed]}#r(){this.#e.link.isIdle&&this.#e.link.send({do:this.#i?"autoplay":"bot",revision:this.#e.frame.revision})}};var oi=340,Ae=70;function Te(t,e,i){let n=document.createElement("div"),r=t.find(".sky");ie(V(e),n);let a=r.getBoundingClientRect();return n.style.cssText=`left:${i.left-a.left}px;top:${i.top-a.top}px;width:${i.width}px`,r.appendChild(n)}function de(t,e){let i=CSS.escape(e),n=t.find(`[data-place="${i}"], [data-area="${i}"]`)??t.find(`[data-area="${CSS.escape(e.replace(/ \w+$/,""))}"]`);return[...n?.querySelectorAll(".card")??[]].at(-1)??n?.firstElementChild??n}function ct(t,e){let i=de(t,e)?.getBoundingClientRect();return i&&new DOMRect(i.left,i.top,Math.min(i.width,70),i.height)}var pt=new WeakMap,ai=matchMedia("(prefers-reduced-motion: reduce)"),ut=(t,e,i)=>new DOMRect(t.x+e,t.y+i,t.width,t.height);function ht(t,e){let i=t.find(".sky").getBoundingClientRect(),n=e?.[0]&&pt.get(t)?.get(e[0].from),r=t.find(".sky .dropped")?.getBoundingClientRect()??(n&&ut(n,i.x,i.y)),a=[...t.root.querySelectorAll(".hand button")].reverse(),o=c=>ut(c.getBoundingClientRect(),-i.x,-i.y);if(pt.set(t,new Map(a.map(c=>[c.dataset.place??"",o(c)]))),!e)return;for(let c of t.root.querySelectorAll(".sky > :not(.dragged)"))c.remove();let l=ai.matches?0:Math.min(oi,E[t.pacer.speed]*.6),s=0;for(let c of l?e:[]){let h=c.kind==="move"&&r||ct(t,c.from),d=ct(t,c.to);h&&d&&(s=si(t,c,h,d,s,l))}}function si(t,e,i,n,r,a){let o=Math.min(e.cards,5),l=`translate(${n.left-i.left}px,${n.top-i.top}px) scale(${n.width/i.width})`,s=e.kind==="complete"?a:0;for(let h=0;h<o;h++){let d=Te(t,e.card,i);d.style.opacity="0",s&&d.animate({opacity:[1,1]},{delay:r,duration:s+h*Ae});let m={delay:r+s+h*Ae,duration:a,easing:"ease-in-out"};d.animate({transform:["none",l],opacity:[1,1]},m).onfinish=()=>d.remove()}let c=de(t,e.to);return e.kind==="move"&&c?.matches(".card")&&c.animate({opacity:[0,0]},r+a),r+s+a+(o-1)*Ae}var li=7,di=400;function mt(t,e){let i=t.find(".table"),n=!1,r=o=>{n&&o.detail&&o.stopPropagation(),n=!1};i.addEventListener("click",r,{capture:!0,signal:e}),i.addEventListener("pointerdown",a,{signal:e});function a(o){let l=_(o.target);if(n=!1,!l?.card||o.button!==0||!o.isPrimary)return;let s=new AbortController,c={signal:s.signal},h=o.target.closest(l.buried?".card":".hand .card")??de(t,l.place),d,m=b=>_(t.root.elementFromPoint(b.clientX,b.clientY))?.place??null,f=b=>{if(b.pointerId!==o.pointerId)return;let[k,x]=[b.clientX-o.clientX,b.clientY-o.clientY];!d&&h&&Math.hypot(k,x)>li&&(d=Te(t,l.card,h.getBoundingClientRect()),d.className="dragged",h.classList.add("lifted"),i.setPointerCapture(b.pointerId),t.picker.pick(l)),d&&(d.style.transform=`translate(${k}px,${x}px)`,t.picker.aimAt(m(b)))},g=b=>{if(b.pointerId!==o.pointerId)return;s.abort();let k=!d&&b.type==="pointerup"&&b.pointerType==="touch";if(n=k||d!==void 0,k&&t.picker.choose(l),!d)return;let x=b.type==="pointerup"?m(b):null,Ht=x!==null&&t.picker.targets.includes(x);h?.classList.remove("lifted"),d.className="dropped",setTimeout(()=>d?.remove(),Ht?di:0),x!==l.place&&(x&&!/(?:^| )hand \w+$/.test(x)?t.picker.drop(x):t.picker.pick(null))};window.addEventListener("pointermove",f,c),window.addEventListener("pointerup",g,c),window.addEventListener("pointercancel",g,c)}}var ce=class{health="fine";close;#i;#t;#n=Math.random().toString(36).slice(2);#e=new Map;#o=0;#r;constructor(e,i,n){this.#i=e,this.#t=n;let r=e.listen(()=>this.#l(e.frame(),i),()=>this.#s());this.close=()=>{r(),clearTimeout(this.#r)}}get isIdle(){return this.#e.size===0}send(e,i){let n=`${this.#n}-${this.#o++}`;this.#e.set(n,i),this.#r??=setTimeout(()=>this.#a(this.health==="lost"?"lost":"waiting"),1500);try{this.#i.send({...e,token:n})}catch{this.#a("lost")}}#s(){this.#a("lost"),this.send({do:"hello"})}#l(e,i){let n=e.reply.token??"",r=this.#e.get(n);for(let a of this.#e.has(n)?[...this.#e.keys()]:[])if(this.#e.delete(a),a===n)break;clearTimeout(this.#r),this.#r=this.isIdle?void 0:setTimeout(()=>this.#a("waiting"),1500),this.health="fine",i(e),r?.(e)}#a(e){this.health=e,this.#t()}};var ft=(t,e,i)=>{let n=new Map;for(let r=e;r<=i;r++)n.set(t[r],r);return n},gt=y(class extends ${constructor(t){if(super(t),t.type!==w.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,i){let n;i===void 0?i=e:e!==void 0&&(n=e);let r=[],a=[],o=0;for(let l of t)r[o]=n?n(l,o):o,a[o]=i(l,o),o++;return{values:a,keys:r}}render(t,e,i){return this.dt(t,e,i).values}update(t,[e,i,n]){let r=ot(t),{values:a,keys:o}=this.dt(e,i,n);if(!Array.isArray(r))return this.ut=o,a;let l=this.ut??=[],s=[],c,h,d=0,m=r.length-1,f=0,g=a.length-1;for(;d<=m&&f<=g;)if(r[d]===null)d++;else if(r[m]===null)m--;else if(l[d]===o[f])s[f]=S(r[d],a[f]),d++,f++;else if(l[m]===o[g])s[g]=S(r[m],a[g]),m--,g--;else if(l[d]===o[g])s[g]=S(r[d],a[g]),B(t,s[g+1],r[d]),d++,g--;else if(l[m]===o[f])s[f]=S(r[m],a[f]),B(t,r[d],r[m]),m--,f++;else if(c===void 0&&(c=ft(o,f,g),h=ft(l,d,m)),c.has(l[d]))if(c.has(l[m])){let b=h.get(o[f]),k=b!==void 0?r[b]:null;if(k===null){let x=B(t,r[d]);S(x,a[f]),s[f]=x}else s[f]=S(k,a[f]),B(t,r[d],k),r[b]=null;f++}else ae(r[m]),m--;else ae(r[d]),d++;for(;f<=g;){let b=B(t,s[g+1]);S(b,a[f]),s[f++]=b}for(;d<=m;){let b=r[d++];b!==null&&ae(b)}return this.ut=o,z(t,s),v}});var bt=y(class extends ${constructor(){super(...arguments),this.key=u}render(t,e){return this.key=t,e}update(t,[e,i]){return e!==this.key&&(z(t),this.key=e),i}});var ci="```exercise\ngoal: play stock\nhint: Look at your discard piles.\n```",pi="```question\nWhat does pile A need?\nright: This | Why it is right.\nwrong: That | Why it is not.\n```",vt=new WeakMap;function xt(t,e){let i=t.frame.current,n=vt.get(t)??new Map;vt.set(t,n);let r=()=>{let s=n.get(i);s!==void 0&&t.send({do:"note",id:i,text:s},({reply:c})=>{!c.failed&&n.get(i)===s&&n.delete(i),t.draw()})},a=s=>{n.set(i,`${n.get(i)??e.text}

${s}`.trim()),t.draw(),t.find("textarea")?.focus()},o=s=>{n.set(i,s.target.value),t.draw()},l=()=>t.open({kind:"remove",steps:e.removable});return p`<div class="editor">
    <input aria-label="Title" placeholder="Title of the lesson" .value=${e.title}
      @change=${s=>t.send({do:"title",text:s.target.value})}>
    ${bt(i,p`<textarea aria-label="Note on this step" placeholder="A note on this step, in Markdown"
        .value=${n.get(i)??e.text} @input=${o} @blur=${r}></textarea>`)}
    <div class="row">
      <button class="primary" data-action="note" aria-disabled=${!n.has(i)} @click=${r}>${n.has(i)?"Keep note":"Kept"}</button>
      <button @click=${()=>a(ci)}>+ Exercise</button><button @click=${()=>a(pi)}>+ Question</button>
      ${e.canPromote?p`<button data-action="promote" @click=${()=>t.send("promote")}>Make main line</button>`:u}
      ${e.removable?p`<button data-action="remove" @click=${l}>Delete move</button>`:u}
    </div>
    <p class="caption">To add a variation, step back and play another move.</p></div>`}function $t(t,e,i,n,r=!1){return p`<button data-action=${i} class=${r?"primary":u} ?data-next=${r}
    @click=${()=>t.send({do:i,task:e})}>${n}</button>`}function ui(t,e){let i=(r,a,o=!1)=>$t(t,e.task,r,a,o);if(!e.active)return[i("retry","Try it again")];if(e.outcome==="lost")return[i("take-back","Take it back",!0),i("retry","Start again")];if(e.outcome==="solved")return[i("continue","Go on",!0),i("retry","Try another way")];let n=e.started?i("retry","Start again"):e.canSkip?i("continue","Skip"):u;return[i("hint","Hint"),i("solution","Solution"),n]}function hi(t,e){let i=e.outcome==="open",n=a=>p`<p data-feedback>${a}</p>`,r=p`<ol data-feedback aria-label="Solution">${e.solution.map(a=>p`<li>${a}</li>`)}</ol>`;return p`<div class="task" data-outcome=${e.outcome}>
    <p><b>Your task:</b> ${e.goal}${e.solvedBefore&&i?p` <i>You have solved this one.</i>`:u}</p>
    ${i&&e.active?e.hints.map(a=>n(p`<b>Hint:</b> ${T(a)}`)):u}
    ${e.next?n(p`<b>Hint:</b> ${e.next}`):u}${e.solution.length?r:u}
    ${e.verdict?n(p`<span class="verdict">${e.outcome==="solved"?"\u2713":"\u2715"} ${e.verdict}</span>`):u}
    ${e.reply?n(T(e.reply)):u}
    <div class="row">${ui(t,e)}</div></div>`}function mi(t,e){let i=e.choices.some(o=>o.right),n=e.choices.map(({html:o,right:l,reply:s},c)=>p`<button class="choice" data-action="answer" data-right=${l??u}
        @click=${()=>t.send({do:"answer",task:e.task,choice:c})}>${T(o)}</button>${l===null?u:p`<p data-feedback data-right=${l}><span class="verdict">${l?"\u2713 Right.":"\u2715 Not quite."}</span> ${T(s)}</p>`}`),a=e===t.frame.story.findLast(o=>o.kind!=="prose")&&t.frame.can.forward&&i?"Go on":e.canSkip&&!i?"Skip":"";return p`<div class="task" data-outcome=${i?"solved":"open"}>${T(e.html)}${n}${a?p`<div class="row">${$t(t,e.task,"continue",a,i)}</div>`:u}</div>`}function yt(t){return t.frame.story.map(e=>e.kind==="prose"?p`<div class="prose">${T(e.html)}</div>`:e.kind==="exercise"?hi(t,e):mi(t,e))}var fi={legal:"\u2713",illegal:"\u2715",info:""};function gi(t){let{preview:e}=t.picker,{tone:i,heading:n,text:r,rule:a}=e??t.frame.status;return p`<div class="status" role="status" tabindex="0" data-tone=${i} ?data-preview=${e!==null}>
    <p class="heading"><span aria-hidden="true">${fi[i]}</span> ${n}</p><p>${r}</p>${a?p`<button class="rule" @click=${()=>t.open({kind:"rules",rule:a.id})}>${a.title} · ${a.origin} rule</button>`:u}</div>`}function bi(t){let{botFault:e}=t.frame;return e?p`<div class="task" data-outcome="lost" role="alert"><p>${e}</p><div class="row">
    <button data-action="retry-bot" @click=${()=>t.send("retry-bot")}>Ask it again</button>
    <button data-action="stand-in" @click=${()=>t.send("stand-in")}>Let greedy make this move</button></div></div>`:u}function vi(t){let{moves:e,current:i}=t.frame,n=o=>{let l=o.target.closest("button")?.dataset.id;l&&t.send({do:"goto",id:Number(l)})},r=([o,l,s,c])=>o===null?p`<li class=${l}>${s}</li>`:p`<li class=${l}><button data-id=${o} tabindex=${o===i?0:-1} ?data-note=${c}
          aria-current=${o===i?"step":u}>${l==="or"?"or ":l==="illegal"?"\u2715 ":""}${s}</button></li>`;return p`<ol class="moves" aria-label="Moves" @click=${n}>${gt(e,([o,l],s)=>o??`${l} ${e[s+1]?.[0]}`,o=>ne([...o,o[0]===i],()=>r(o)))}</ol>`}function wt(t){let{title:e,caption:i,story:n,editor:r,isGame:a,botFault:o}=t.frame,l=n.some(d=>d.kind!=="prose"),s=r||l?"task":a?"game":"lesson",c=r?xt(t,r):yt(t),h=!(r||n.length||o);return p`<div class="side" data-shape=${s}>
    <div class="masthead"><p class="caption">${i}</p>${e?p`<p class="title">${T(e)}</p>`:u}</div>
    <div class="story" role="group" aria-label="Notes" aria-live=${r?"off":"polite"} tabindex=${h?-1:0}
      ?data-empty=${h}>${bi(t)}${c}</div>
    ${gi(t)}${vi(t)}</div>`}function kt(t,e){let i=(a,o,l)=>{if(!a||!o)return;let[s,c]=[a.getBoundingClientRect(),o.getBoundingClientRect()],h=Math.max(0,Math.min(l,(s.height-c.height)/2));a.scrollTop+=Math.max(c.bottom+h-s.bottom,0)||Math.min(c.top-h-s.top,0)};i(t.find(".moves"),t.find(".moves [aria-current]"),30);let n=t.find(".story");if(!n||JSON.stringify(e.story)===JSON.stringify(t.frame.story))return;let r=[...n.querySelectorAll("[data-feedback]")].at(-1);r?i(n,r,48):n.scrollTop=0}var At=`.board {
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
`;var Tt=`:host {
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
`;var _t=`/* The board sets the height, and the panel's boxes scroll within it. */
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
`;var St=()=>matchMedia("(prefers-color-scheme: dark)");function wi(){let{body:t,documentElement:e}=document;if(t.dataset.jpThemeLight)return t.dataset.jpThemeLight==="false";let i=`${t.className} ${t.dataset.theme} ${e.className} ${e.dataset.theme}`.match(/dark|light/);return i?i[0]==="dark":St().matches}function Et(t,e){let i=()=>t.toggleAttribute("data-dark",wi()),n=new MutationObserver(i);for(let r of[document.body,document.documentElement])n.observe(r,{attributeFilter:["data-jp-theme-light","data-theme","class"]});St().addEventListener("change",i,{signal:e}),e.addEventListener("abort",()=>n.disconnect()),i()}var ki={first:"M3 3h2v10H3zM13 3v10L5.5 8z",back:"M12 3v10L4 8z",forward:"M4 3v10l8-5z",last:"M11 3h2v10h-2zM3 3v10l7.5-5z"},K=new WeakMap;function Mt(t,e){let i=K.has(t)&&!t.link.isIdle;K.set(t,e),!i&&t.send({do:"step",step:e},()=>{let n=K.get(t)??e;K.delete(t),n!==e?Mt(t,n):t.draw()})}function Rt(t){let{frame:e,pacer:i}=t,n=(o,l,s)=>p`<button data-action=${o} aria-label=${l} title=${l} ?data-spent=${!s}
      @click=${()=>t.send(o)}><svg viewBox="0 0 16 16" aria-hidden="true">${te`<path d=${ki[o]}/>`}</svg></button>`,r=(o,l,s,c=!0,h)=>p`<button data-action=${o} aria-disabled=${!c} aria-label=${h??u}
      @click=${()=>c&&s()}>${l}</button>`,a=e.editor!==null;return p`<div class="toolbar" role="group" aria-label="Controls">
    <div class="steps">
      ${n("first","First step",e.step>0)}${n("back","Step back",e.step>0)}
      ${n("forward","Step forward",e.can.forward)}${n("last","Last step",e.step<e.lastStep)}
      <input type="range" aria-label="Step" aria-valuetext="${e.step} of ${e.lastStep}" min="0"
        max=${e.lastStep} .value=${W(String(K.get(t)??e.step))}
        @input=${o=>Mt(t,o.target.valueAsNumber)}>
    </div>
    <div class="tools">
      ${r("autoplay",i.isRunning?"Pause":"Autoplay",()=>i.toggle(),e.can.forward)}
      <select aria-label="Speed" title="Speed of bots and autoplay"
        @change=${o=>i.setSpeed(o.target.value)}>${Object.keys(E).map(o=>p`<option ?selected=${o===i.speed}>${o}</option>`)}</select>
      ${r("undo","Undo",()=>t.send("undo"),e.can.undo)}
      ${e.isGame?r("new-game","New game",()=>t.open(at(t))):u}
      <button data-action="edit" aria-pressed=${a} title="Write notes and add variations"
        @click=${()=>t.send({do:"edit",on:!a})}>Edit</button>
      ${r("save","Save",()=>t.open({kind:"save"}))}
      ${r("rules","Rules",()=>t.open({kind:"rules"}))}
      ${r("help","?",()=>t.open({kind:"help"}),!0,"Help and keys")}
    </div></div>`}var Ai=60,Ti={waiting:"Waiting for Python: the kernel is busy, or it is not running.",lost:"This table has lost its Python kernel. Run its cell again to get a new one."},pe=class{frame;details;dialog=null;announcement="";summaryClosed=!1;notice;root;link;pacer;picker=new re(this);#i;#t=new AbortController;#n;#e=null;constructor(e,i){let n=e.appendChild(document.createElement("div"));n.className="skipbo-table",this.root=n.attachShadow({mode:"open"}),this.#i=i.art,this.frame=i.frame(),this.details=this.frame.details??{previews:{},rules:[],options:{},bots:[]},this.notice=this.frame.notice,this.pacer=new le(this),this.link=new ce(i,r=>this.#o(r),()=>this.draw()),Et(n,this.#t.signal),et(n,this.#t.signal),this.draw(),mt(this,this.#t.signal),this.link.send({do:"hello"})}close(){this.#t.abort(),this.link.close(),this.pacer.stop(),clearTimeout(this.#n),this.root.host.remove()}send(e,i){let n=typeof e=="string"?{do:e}:e;this.notice=null,this.pacer.interrupt(),this.link.send({...n,revision:this.frame.revision},i)}find(e){return this.root.querySelector(e)}get focused(){return this.root.activeElement}open(e){this.#e=this.dialog?this.#e:this.focused,this.dialog=e,this.draw(),this.find(".dialog [data-first]")?.focus()}closeDialog(){this.dialog=null,this.draw(),(this.#e?.isConnected?this.#e:this.find(".table"))?.focus({preventScroll:!0})}draw(){let e=this.focused;if(ie(this.#s(),this.root),e&&!this.focused){let i=[e.isConnected?e:null,this.find("[data-next]"),this.find(".hand .card-place")];for(let n of[...i,this.find(".table")])this.focused||n?.focus({preventScroll:!0})}}#o(e){let i=this.frame,n=e.revision!==i.revision;this.frame=e,this.#r(e,n),this.notice=this.dialog&&e.reply.failed?null:e.notice??this.notice,this.summaryClosed&&=!n,this.picker.refresh(i),n&&(this.announcement=We(i,e)),this.pacer.schedule(),this.draw(),n&&this.focused?.closest(".board, .table:focus")&&this.find(".board [data-next]")?.focus(),requestAnimationFrame(()=>{this.frame.revision===e.revision&&ht(this,n?e.events:null),kt(this,i)})}#r(e,i){this.details=e.details??{...this.details,previews:i?{}:this.details.previews},clearTimeout(this.#n),!(e.details||e.reply.failed)&&(this.#n=setTimeout(()=>this.link.isIdle&&this.link.send({do:"details"}),Ai))}#s(){let{frame:e,link:i}=this,n=i.health==="fine"?this.notice:Ti[i.health],r=()=>{this.notice=null,this.draw()};return p`<style>${Tt}${At}${_t}</style>
      <svg class="art" aria-hidden="true"><defs>${Ve(this.#i)}</defs></svg>
      <div class="table" role="group" aria-label="Skip-Bo table" tabindex="-1" data-health=${i.health}
        data-revision=${e.revision} @keydown=${a=>tt(this,a)}>
        <div class="layout" ?inert=${this.dialog!==null}>${Xe(this)}${Rt(this)}${wt(this)}</div>
        <div class="notice" role="alert">${n?p`<p>${n}</p>${i.health==="fine"?p`<button aria-label="Dismiss" @click=${r}>✕</button>`:u}`:u}</div>
        <div class="unseen" aria-live="polite">${this.announcement}</div>
        ${lt(this)}
        <div class="sky" aria-hidden="true"></div>
      </div>`}};function _i(t){return{art:t.get("_art"),frame:()=>JSON.parse(t.get("_frame")),send:e=>t.send(e),listen(e,i){let n=Object.entries({"change:_frame":e,comm_live_update:i,"comm:close":i});for(let[r,a]of n)t.on(r,a);return()=>{for(let[r,a]of n)t.off(r,a)}}}}var xr={render({model:t,el:e}){let i=new pe(e,_i(t));return()=>i.close()}};export{xr as default};
