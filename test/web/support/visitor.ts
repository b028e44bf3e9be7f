import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

const matcher = (path: string | RegExp) => (url: URL) =>
  typeof path === "string" ? url.pathname === path : path.test(url.pathname);

/** One person at one browser. He taps on a touch screen and clicks elsewhere. */
export class Visitor {
  readonly errors: string[] = [];
  private readonly expected: string[] = [];
  private pending = new Set<unknown>();

  constructor(
    readonly page: Page,
    origin: string,
    private readonly touches: boolean,
  ) {
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => this.errors.push(String(error.stack)));
    page.on("console", (message) => {
      if (message.type() !== "error" || this.expected.some((text) => message.text().includes(text))) return;
      this.errors.push(`${message.text()} (${message.location().url})`);
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(origin)) this.errors.push(`Loaded from elsewhere: ${request.url()}`);
      if (request.isNavigationRequest()) this.pending.clear();
      else if (request.resourceType() !== "eventsource") this.pending.add(request);
    });
    page.on("requestfinished", (request) => this.pending.delete(request));
    page.on("requestfailed", (request) => this.pending.delete(request));
  }

  /** Chromium logs each 4xx answer as an error. This one is meant. */
  expectRefusal(status: number) {
    this.expected.push(`status of ${status} `);
  }

  /** Until the returned function is called, requests to this path fail before they reach the server. */
  async cutOff(path: string | RegExp) {
    this.expected.push("net::ERR_FAILED");
    const matches = matcher(path);
    await this.page.route(matches, (route) => route.abort());
    return () => this.page.unroute(matches);
  }

  /** The server acts on the next POST to this path, and its answer never arrives. */
  async loseAnswer(path: string | RegExp) {
    this.expected.push("net::ERR_FAILED");
    let isLost = false;
    await this.page.route(matcher(path), async (route) => {
      if (isLost || route.request().method() !== "POST") return route.fallback();
      isLost = true;
      await route.fetch();
      await route.abort();
    });
  }

  setOffline(offline: boolean) {
    this.expected.push("net::ERR_INTERNET_DISCONNECTED", "net::ERR_NETWORK_CHANGED");
    return this.page.context().setOffline(offline);
  }

  /** As when he comes back from another tab. */
  comeBack() {
    return this.page.evaluate(() => dispatchEvent(new Event("focus")));
  }

  /** A person's double click, slow enough for the page to change under it. */
  async doubleClick(name: string, position?: { x: number; y: number }) {
    const button = this.page.getByRole("button", { name, exact: true });
    await button.hover({ position });
    for (const clickCount of [1, 2]) {
      await this.page.mouse.down({ clickCount });
      await this.page.mouse.up({ clickCount });
      if (clickCount === 1) await button.waitFor({ state: "detached", timeout: 300 }).catch(() => {});
    }
  }

  /** Opens a page, and waits until all its parts have come. After the first, the client is not loaded again. */
  async open(path: string) {
    if (this.page.url() === "about:blank") await this.page.goto(path);
    else
      await this.page.evaluate((path) => {
        history.pushState(null, "", path);
        dispatchEvent(new PopStateEvent("popstate"));
      }, path);
    await this.page.locator("h1").waitFor();
    const isDrawn = () =>
      this.page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        return !document.querySelector(".loading") && [...document.images].every(({ complete }) => complete);
      });
    await expect.poll(async () => (await isDrawn()) && this.pending.size === 0).toBe(true);
  }

  touch(target: Locator) {
    return this.touches ? target.tap() : target.click();
  }

  press(name: string, within: Page | Locator = this.page) {
    return this.touch(within.getByRole("button", { name, exact: true }));
  }

  /** Presses a button that asks first, and agrees. */
  async confirm(name: string) {
    await this.press(name);
    await this.press(name, this.page.getByRole("dialog"));
  }

  follow(name: string | RegExp) {
    return this.touch(this.page.locator("main").getByRole("link", { name }).first());
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  async fill(fields: Record<string, string>) {
    for (const [label, value] of Object.entries(fields)) await this.field(label).fill(value);
  }

  sees(text: string | RegExp) {
    return this.page.getByText(text).first().waitFor();
  }

  square(name: string, within: Page | Locator = this.page) {
    return within.locator(`[data-square="${name}"]`);
  }

  /** A narrow screen shows one game of a match at a time. */
  chooseGame(number: number) {
    return this.touch(this.page.getByRole("button", { name: new RegExp(`^Game ${number}`) }));
  }

  /** The squares that have this class, in order. */
  async marked(mark: string) {
    const squares = this.page.locator(`[data-square].${mark}`);
    return (await squares.evaluateAll((all) => all.map((square) => square.getAttribute("data-square")))).sort();
  }

  /** Waits until a piece can move, and picks it and then its target. */
  async pick(from: string, to: string, within: Page | Locator = this.page) {
    await this.touch(within.locator(`[data-square="${from}"].movable`));
    await this.touch(this.square(to, within));
  }

  /** Drags with a finger or the mouse. */
  async drag(from: string, to: string) {
    const centre = async (square: Locator) => {
      const { x, y, width, height } = (await square.boundingBox()) ?? expect.unreachable();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const piece = this.page.locator(`[data-square="${from}"].movable`);
    await piece.scrollIntoViewIfNeeded();
    if (!this.touches) return piece.dragTo(this.square(to));
    const [start, end] = [await centre(piece), await centre(this.square(to))];
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async type(move: string, within: Page | Locator = this.page) {
    await within.getByLabel("Type a move").fill(move);
    await this.page.keyboard.press("Enter");
  }

  async send(within: Page | Locator = this.page) {
    await this.press("Send move", within);
    await within.getByRole("button", { name: "Send move" }).waitFor({ state: "detached" });
  }

  async move(from: string, to: string, within: Page | Locator = this.page) {
    await this.pick(from, to, within);
    await this.send(within);
  }

  /** What axe finds, of any gravity, and whether the page is wider than the screen. */
  async faults() {
    if (await this.page.evaluate("!window.axe")) await this.page.evaluate(`${axe.source}; 0`);
    const { violations } = await this.page.evaluate<axe.AxeResults>(
      `axe.run({ preload: false, resultTypes: ["violations"] }).then(({ violations }) => ({ violations }))`,
    );
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`)),
      ...(await this.overflow()),
    ];
  }

  async overflow() {
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    return width > (this.page.viewportSize()?.width ?? 0) ? [`It is ${width} px wide`] : [];
  }

  /** As the browser's own setting does. */
  setTextSize(size: string) {
    return this.page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
  }
}
