"""The plugin's file is held to Python 3.8, also where no such interpreter is installed."""

import ast
import builtins

# What the file uses of Python itself. Add a name only when Python 3.8's documentation has it.
IN_PYTHON_38 = {
    "modules": "__future__ argparse locale os pathlib re shutil subprocess sys typing",
    "imported": "NoReturn Path annotations",
    "builtins": "Exception OSError UnicodeEncodeError __name__ any bool dict getattr int object print repr set str "
    "tuple bytes list",
    "argparse": "ArgumentParser Namespace RawTextHelpFormatter add_argument default description formatter_class help "
    "parse_args",
    "files": "copyfile cwd exist_ok exists glob is_file missing_ok mkdir parent parents samefile st_ino st_mtime_ns "
    "stat suffix unlink filename strerror",
    "processes": "DEVNULL capture_output check creationflags env environ exit returncode run stderr stdin stdout "
    "CompletedProcess PIPE Popen STDOUT start_new_session wait",
    "text": "IGNORECASE compile decode encode encoding errors format_map getpreferredencoding join lower splitlines "
    "startswith sub",
    "dict": "get items pop values",
}
OUR_OWN = {"baseline", "config", "lang", "output", "cause", "code", "path"}


def names_in(node):
    match node:
        case ast.Attribute(attr=name) | ast.keyword(arg=name) | ast.alias(name=name) | ast.ImportFrom(module=name):
            return {name}
        case ast.Name(id=name):
            return {name} & set(dir(builtins))
    return set()


def test_the_installed_file_needs_nothing_newer(install):
    tree = ast.parse(install("--lang", "ja").read_bytes(), feature_version=(3, 8))
    nodes = list(ast.walk(tree))
    assert set().union(*map(names_in, nodes)) - OUR_OWN == set(" ".join(IN_PYTHON_38.values()).split())

    annotations = [getattr(node, field, None) for node in nodes for field in ("annotation", "returns")]
    never_run = {inner for annotation in annotations if annotation for inner in ast.walk(annotation)}
    for node in set(nodes) - never_run:
        assert not isinstance(getattr(node, "op", None), ast.BitOr), "`|` joins dicts from 3.9, and types from 3.10"
        assert not (isinstance(node, ast.Subscript) and names_in(node.value) & {"dict", "list", "set", "tuple"})
