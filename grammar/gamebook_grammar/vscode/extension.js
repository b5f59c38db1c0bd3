const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const server = { command: workspace.getConfiguration("gamebook").get("command"), args: ["lsp"] };
  client = new LanguageClient("gamebook", server, { documentSelector: [{ language: "gamebook" }] });
  return client.start();
};

exports.deactivate = () => client?.stop();
