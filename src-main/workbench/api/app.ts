import * as z from 'zod';
import { method } from './method';

const menuCommand = z.object({
  id: z.string(),
  title: z.string(),
  menu: z.string(),
  shortcut: z.string().optional(),
  isEnabled: z.boolean(),
  startsSection: z.boolean(),
});

export const appApi = {
  setPreference: method(z.object({ key: z.string(), value: z.json() }), ({ key, value }, { workbench }) => {
    workbench.settings.setPreference(key, value);
    if (key === 'theme') workbench.host.desktop?.setTheme(value);
  }),

  setMenus: method(z.array(menuCommand), (commands, { workbench }) => workbench.host.desktop?.setMenus(commands)),
};
