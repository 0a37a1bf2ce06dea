// Numbers and times as a reader sees them.

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

const whole = (value) => WHOLE.format(value);
const round = (value) => (value >= 100 ? WHOLE : THREE_DIGITS).format(value);
const counted = (number, noun) => `${whole(number)} ${noun}${number === 1 ? "" : "s"}`;
const time = (ms) => (ms < 1 ? `${round(1000 * ms)} µs` : `${round(ms)} ms`);
const seconds = (value) => `${round(value)} s`;
const size = (bytes) => `${round(bytes / 2 ** 20)} MiB`;
const times = (factor) => `${factor >= 10 || factor < 0.1 ? round(factor) : factor.toFixed(2)}×`;
// Rounded down, so that only a full pass reads 100%.
const percent = (value) => `${Math.floor(10 * value + 1e-9) / 10}%`;

function moment(started) {
  const date = new Date(started);
  return Number.isNaN(date.getTime()) ? "undated" : `${date.toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
