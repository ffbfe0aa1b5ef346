export const STYLE: string = `
:root { color-scheme: light dark; --ink: light-dark(#1b2430, #e4e8ee); --paper: light-dark(#fff, #14181e); --soft: light-dark(#505b6b, #a6b0bf); --line: light-dark(#d5dae1, #39424f); --tint: light-dark(#f4f6f9, #1e252e); --link: light-dark(#14559e, #8fbcf7); }
.Failed { --tone: light-dark(#b3261e, #ffa49c); --wash: light-dark(#fdecea, #3b1c1a); }
.Errored { --tone: light-dark(#7b2ca3, #dcb0f5); --wash: light-dark(#f5eafb, #2f1f3a); }
.Warning { --tone: light-dark(#7d5100, #f2c66b); --wash: light-dark(#fff4d9, #352a10); }
.Accepted { --tone: light-dark(#175ca8, #9cc5fa); --wash: light-dark(#e7f0fb, #172a42); }
.Skipped { --tone: light-dark(#505b6b, #b4bdca); --wash: light-dark(#eceff3, #262d37); }
.Passed { --tone: light-dark(#1b6e3c, #8bd9a8); --wash: light-dark(#e5f4ea, #14301f); }
* { box-sizing: border-box; print-color-adjust: exact; }
[hidden] { display: none !important; }
body { max-width: 76rem; margin: 0 auto; padding: 1.2rem 1.5rem; font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin: 1.4rem 0 .5rem; font-size: 1.15rem; }
p { margin: .35rem 0; }
header p { margin: 0; }
a { color: var(--link); }
figure { margin: 1rem 0; }
.soft { color: var(--soft); }
.verdict { margin: .6rem 0; padding: .7rem 1rem; border-left: .35rem solid var(--tone); background: var(--wash); }
.verdict strong { font-size: 1.3rem; color: var(--tone); }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr)); gap: .5rem; margin: 0; }
.tiles div { padding: .4rem .7rem; border: 1px solid var(--line); border-top: .25rem solid var(--tone); }
.tiles dt { color: var(--soft); }
.tiles dd { margin: 0; font-size: 1.2rem; font-weight: 600; }
.tiles dd.below { font-size: .85rem; font-weight: 400; color: var(--soft); }
.first h2 { margin-top: .6rem; }
.first li { margin-bottom: .5rem; }
.cards { display: grid; grid-template-columns: 2fr 3fr; gap: 0 1.5rem; }
.cards h2 { margin-top: .6rem; }
form { display: flex; flex-wrap: wrap; align-items: end; gap: .5rem; margin: .7rem 0 .3rem; }
label { display: grid; min-width: 0; font-size: .85rem; color: var(--soft); }
label:first-of-type { flex: 1 1 17rem; }
#print { display: flex; align-items: center; gap: .3rem; }
#unfold { display: none; }
input, select, button { height: 2.2rem; padding: 0 .5rem; border: 1px solid var(--soft); border-radius: .25rem; font: 15px system-ui, sans-serif; color: var(--ink); background: var(--paper); }
select { max-width: 9rem; }
button { cursor: pointer; }
:disabled { opacity: .5; }
.copy { height: 1.6rem; font-size: .85rem; }
@media (scripting: none) { .copy { display: none; } }
:focus-visible { outline: 3px solid var(--link); outline-offset: 1px; }
[tabindex="-1"]:focus { outline: none; }
.filters { line-height: 2; }
code { user-select: all; }
nav { display: flex; flex-wrap: wrap; margin: 1rem 0 .5rem; border-bottom: 1px solid var(--line); }
nav a { padding: .45rem .8rem; text-decoration: none; }
nav a[aria-current] { border-bottom: 3px solid; font-weight: 600; color: var(--ink); }
.chip a { padding: .15rem .5rem; border: 1px solid var(--line); border-radius: 1rem; }
.group { margin: .4rem 0; border: 1px solid var(--line); border-left: .25rem solid var(--tone); }
.group, .lazy { content-visibility: auto; contain-intrinsic-size: auto 2.5rem; }
.group[open] { contain-intrinsic-size: auto 24rem; }
.lazy { margin-bottom: .8rem; contain-intrinsic-size: auto 48rem; }
summary { padding: .45rem .7rem; cursor: pointer; }
summary:focus-visible, .scroll:focus-visible { outline-offset: -3px; }
.group > div { padding: 0 .9rem .4rem; }
.legend .tag { display: inline-block; }
.tag { padding: .05rem .4rem; border-radius: .2rem; font-size: .85rem; font-weight: 600; color: var(--tone); background: var(--wash); }
summary .tag, li .tag { white-space: nowrap; }
.fix { padding: .4rem .6rem; white-space: pre-line; background: var(--tint); }
ul, ol { margin: .2rem 0 .5rem; padding-left: 1.3rem; }
.findings { padding: 0; list-style: none; }
.findings li { padding: .3rem 0; border-top: 1px solid var(--line); }
.more a { display: inline-block; padding: .1rem 0; }
.scroll { max-height: 85vh; overflow: auto; scroll-padding-top: 3rem; }
.lazy .scroll { scroll-padding: 12rem 0 0 10rem; }
.scroll thead { position: sticky; top: 0; z-index: 2; background: var(--paper); box-shadow: 0 1px var(--line); }
.scroll td a[title] { display: inline-block; min-width: 24px; min-height: 24px; }
.key li { padding: .15rem 0; break-inside: avoid; }
.key { columns: 22rem; padding: 0; list-style: none; font-size: .85rem; }
.date { white-space: nowrap; }
.breakable { overflow-wrap: anywhere; }
.fleet tr > :first-child { position: sticky; left: 0; background: var(--paper); }
table { width: 100%; border-collapse: collapse; overflow-wrap: break-word; }
th, td { padding: .3rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
rect { stroke: light-dark(#b3261e, #ffa49c); fill: none; }
rect.blind { stroke: currentColor; stroke-dasharray: 4; }
rect.high { fill: light-dark(#b3261e, #ffa49c); }
text { font-size: 12px; text-anchor: middle; fill: var(--ink); }
text.start { text-anchor: start; }
text.end { text-anchor: end; }
.fleet { width: auto; border-collapse: separate; border-spacing: 1px; font-size: .85rem; }
.fleet th, .fleet td { padding: .15rem .35rem; border: 0; white-space: nowrap; }
.fleet td[class] { min-width: 26px; padding: 0; line-height: 25px; text-align: center; font-weight: 600; color: var(--tone); background: var(--wash); }
.fleet td a { display: block; color: inherit; }
.fleet thead th { vertical-align: bottom; }
.fleet thead span { display: block; max-height: min(11rem, 25vh); overflow: hidden; writing-mode: vertical-rl; text-overflow: ellipsis; }
.fleet thead small { font-size: inherit; font-weight: 400; }
@media screen and (min-width: 70rem) {
  .scroll { max-height: none; overflow: visible; }
  html { scroll-padding-top: 3rem; }
  .fleet tbody th { min-width: 10rem; white-space: normal; overflow-wrap: anywhere; }
  .fleet td[colspan] { white-space: normal; }
}
@media screen and (max-width: 46rem) {
  body { padding: .8rem; }
  .cards { display: block; }
  h1 { font-size: 1.15rem; }
  header p { font-size: .8rem; }
  .tiles { grid-template-columns: repeat(3, 1fr); }
  .tiles dd { font-size: 1rem; }
  .scroll td:has(p) { min-width: 14rem; }
  #unfold { display: block; order: 1; }
  label:first-of-type { flex-basis: 60%; }
  form > :not(#unfold, label:first-of-type) { order: 2; }
  #unfold[aria-expanded="false"] ~ :not(label:first-of-type) { display: none; }
  .scroll tr > :first-child { position: sticky; left: 0; z-index: 1; background: var(--paper); min-width: 7rem; max-width: 9.5rem; white-space: normal; overflow-wrap: anywhere; box-shadow: 1px 0 var(--line); }
}
@media print {
  :root { color-scheme: light; }
  body { max-width: none; padding: 0; font-size: 9pt; }
  form, nav, .more, .copy, .fleet thead small { display: none; }
  .tag { font-size: inherit; }
  .group, .lazy { content-visibility: visible; }
  h2, summary { break-after: avoid; }
  summary { list-style: none; }
  tr, li { break-inside: avoid; }
  a { color: inherit; text-decoration: none; }
  .scroll { max-height: none; overflow: visible; }
  .scroll thead, .scroll tr > :first-child { position: static; }
  .cards { display: block; }
  .chip a { font-weight: 600; }
  table { font-size: 8pt; }
  td { max-width: 13rem; }
  th, td { padding: .2rem .3rem; }
  .fleet tbody th { white-space: normal; }
  .fleet td[class] { min-width: 20px; }
}
`;
