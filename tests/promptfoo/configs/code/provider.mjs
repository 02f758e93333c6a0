export default class Doubler {
  constructor(options) {
    this.mark = options.config.mark;
  }
  id() {
    return "doubler";
  }
  async callApi(prompt, context) {
    return { output: `${this.mark} ${prompt} ${context.vars.word}` };
  }
}
