export const dialogs = $state<{ shown?: 'palette' | 'commands' | 'shortcuts' | 'settings' }>({});
