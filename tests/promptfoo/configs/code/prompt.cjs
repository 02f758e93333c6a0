module.exports = ({ vars }) => `${vars.word.length} letters: {{word}} {{extra}} {{loud}}`;
