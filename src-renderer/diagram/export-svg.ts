// A diagram as a file that needs nothing else: styles are written out, and the controls drawn on it are left behind.
import type { Box } from './geometry';

const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 16;
const STYLES = `fill stroke stroke-width stroke-dasharray stroke-linejoin stroke-linecap font-family font-size
  font-weight text-anchor`.split(/\s+/);
const GEOMETRY = ['d', 'x', 'y', 'width', 'height', 'rx', 'cx', 'cy', 'r', 'transform'];

/** XML has no way to write these, and a name in a JSON netlist may hold them. */
const NOT_IN_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A browser gives a mixed colour in a notation that other programs do not read. */
const inPlainColors = (value: string): string =>
  value.replace(
    /color\(srgb (\S+) (\S+) (\S+)\)/,
    (_, ...parts) =>
      `rgb(${parts
        .slice(0, 3)
        .map((part) => Math.round(255 * part))
        .join()})`,
  );

function copyOf(element: Element, inherited?: CSSStyleDeclaration): Element {
  const copy = document.createElementNS(SVG, element.localName);
  const style = getComputedStyle(element);
  for (const name of GEOMETRY) {
    const value = element.getAttribute(name);
    if (value !== null) copy.setAttribute(name, value);
  }
  for (const name of STYLES) {
    const value = style.getPropertyValue(name);
    if (value !== inherited?.getPropertyValue(name)) copy.setAttribute(name, inPlainColors(value));
  }
  // Few programs other than browsers centre text on a line.
  if (element.localName === 'text') copy.setAttribute('dy', '0.35em');
  for (const child of element.childNodes) {
    if (child instanceof Text) copy.append(child.data.replace(NOT_IN_XML, '\ufffd'));
    else if (child instanceof Element && !child.classList.contains('control')) copy.append(copyOf(child, style));
  }
  return copy;
}

export function toSvgFile(content: SVGGElement, { width, height }: Omit<Box, 'x' | 'y'>, background: string): string {
  const size = { width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const [root, paper] = ['svg', 'rect'].map((name) => document.createElementNS(SVG, name));
  for (const [name, value] of Object.entries(size))
    for (const part of [root, paper]) part.setAttribute(name, String(value));
  root.setAttribute('viewBox', `0 0 ${size.width} ${size.height}`);
  paper.setAttribute('fill', background);
  const picture = copyOf(content);
  picture.setAttribute('transform', `translate(${MARGIN} ${MARGIN})`);
  root.append(paper, picture);
  return `${new XMLSerializer().serializeToString(root)}\n`;
}
