const SUPPLY_NAME =
  /^(v(pwr|gnd|pb|nb|nw|pw|[ad]pwr)|[ad]?(vdd|vss|vcc|gnd)([ad]|io|pe|ce)?\d?!?|kapwr|lowlvpwr|vpwrin)$/i;

/** Whether a pin or port is named as power or ground is. */
export const isSupplyName = (name: string): boolean => SUPPLY_NAME.test(name);

export const isGroundName = (supplyName: string): boolean => /gnd|vss|vnb|vpw$/i.test(supplyName);
