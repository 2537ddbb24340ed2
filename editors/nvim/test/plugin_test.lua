-- Drives the plugin with real keys in a child Neovim. Run with `nvim --clean -n -l`, with the server on the path.
-- An argument runs only the tests that have it in their names.
package.path = vim.fs.dirname(debug.getinfo(1, "S").source:sub(2)) .. "/?.lua;" .. package.path

for _, topic in ipairs({
  "first_steps",
  "setup",
  "actions",
  "hints",
  "steps",
  "typing",
  "guarding",
  "looks",
  "board",
  "playing",
  "saving",
  "variants",
  "shapes",
  "published",
  "setting",
  "markdown",
  "random",
}) do
  require(topic)
end
os.exit(require("harness").run(arg[1] or "") and 0 or 1)
