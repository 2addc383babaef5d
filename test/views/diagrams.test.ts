import { expect, test } from 'vitest';
import { traceRoutes } from '../../src-renderer/schematic/trace-routes';
import { around, fitsWhole, toBlockGraph } from '../../src-renderer/structure/block-graph';

const route = (...points) => points.map(([x, y]) => ({ x, y }));

test('a trunk that routes share is traced once, and feedback leaves it to the forward wire', () => {
  const straight = route([0, 0], [30, 0]);
  const branch = route([0, 0], [10, 0], [10, 20]);
  expect(traceRoutes([straight, branch])).toBe('M0 0H10H30M10 0V20');
  expect(traceRoutes([branch], [straight])).toBe('M10 0V20');
});

const group = (name) => ({ name, kind: 'register', flops: [0, 1], nets: [3, 4] });
const edge = (from, to) => ({ from: { group: from }, to: { group: to }, role: 'data' });

test('groups are stacked only if they are alike and wired alike', () => {
  const groups = ['bus', 'word0', 'word1', 'word2', 'word3', 'other'].map(group);
  const edges = [...[1, 2, 3, 4, 5].map((to) => edge(0, to)), edge(4, 0)];
  const { nodes, links } = toBlockGraph({ groups, edges }, []);
  expect(nodes.map((node) => node.groups.map(({ name }) => name).join())).toEqual([
    'bus',
    'word0,word1,word2',
    'word3',
    'other',
  ]);
  expect(links).toHaveLength(4);
});

test('of too many blocks, one is shown with its neighbours', () => {
  const groups = Array.from({ length: 500 }, (_, index) => group(`stage${index}`));
  const graph = toBlockGraph({ groups, edges: groups.slice(1).map((_, index) => edge(index, index + 1)) }, []);
  expect(fitsWhole(graph)).toBe(false);
  expect(around(graph, 'group 7').nodes.map(({ groups }) => groups[0].name)).toEqual(['stage6', 'stage7', 'stage8']);
});
