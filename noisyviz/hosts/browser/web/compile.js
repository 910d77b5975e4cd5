// Run by Deno as a site is built: turns the sources in each zip into bytecode, in place.

const [pyodideUrl, indexURL, ...zips] = Deno.args;
const pyodide = await (await import(pyodideUrl)).loadPyodide({
  indexURL,
  env: { PYTHONNODEBUGRANGES: "1" },
});
const compile = pyodide.runPython(`
import importlib.util, marshal, zipfile

def rewrite():
    with zipfile.ZipFile("in.zip") as sources, zipfile.ZipFile("out.zip", "w") as compiled:
        for name in sources.namelist():
            contents = sources.read(name)
            if name.endswith(".py"):
                code = compile(contents, name, "exec", dont_inherit=True, optimize=2)
                name, contents = name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            compiled.writestr(zipfile.ZipInfo(name), contents)
rewrite`);
for (const zip of zips) {
  pyodide.FS.writeFile("in.zip", Deno.readFileSync(zip));
  compile();
  Deno.writeFileSync(zip, pyodide.FS.readFile("out.zip"));
}
