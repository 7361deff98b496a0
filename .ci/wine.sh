# Wine with code page 932, for .ci/windows and .ci/zip. Once NNCREPORT_WINE_HOME is filled, both can use it at a time.
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
source "$checkout/.ci/apt.sh"

scratch=$(mktemp -d)
home=$(realpath -m "${NNCREPORT_WINE_HOME:-$scratch/home}")
export WINEPREFIX=$home/prefix WINEDEBUG=-all
# Mono, Gecko and the debugger would each wait for a click. NumPy needs the real ucrtbase.dll, which lies beside Python.
export WINEDLLOVERRIDES="mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b"
unset DISPLAY WAYLAND_DISPLAY PYTHONDONTWRITEBYTECODE PYTHONIOENCODING PYTHONPATH PYTHONUTF8
trap 'leave_wine; rm -rf "$scratch"' EXIT

require() {
  command -v "$1" >/dev/null || { echo "$0: $1 is not on PATH, so nothing was tested." >&2; exit 1; }
}

decode() {
  python3 -u -c '
import sys
sys.stdin.reconfigure(encoding="cp932", errors="replace", newline=None)
sys.stdout.writelines(sys.stdin)'
}

# Debian's Wine has no preloader, so a heap at a random address can cover a page that Windows programs need, and that
# process then fails to start. Some containers do not allow a fixed layout.
fixed_layout=(setarch --addr-no-randomize)
"${fixed_layout[@]}" true 2>/dev/null || fixed_layout=()

# The locale gives Wine its code page. Python does not start there with a file as a standard stream, hence the pipes.
# Nothing waits for `decode`, since a process that a test leaves behind keeps its pipe open until Wine is stopped.
windows() {
  true | LOCPATH=$home/locales LC_ALL=ja_JP.UTF-8 "${fixed_layout[@]}" wine "$@" > >(decode) 2>&1
}

make_prefix() {
  windows wineboot --init >/dev/null
  windows winecfg -v win10
  # Rust extensions such as watchfiles need ProcessPrng, which Wine 8 lacks.
  local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  if [ ! -e "$library" ]; then
    printf 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$scratch/prng.def"
    x86_64-w64-mingw32-ld --shared -e 0 -o "$library" "$scratch/prng.def"
  fi
}

make_home() {
  mkdir -p "$home/locales"
  localedef -i ja_JP -f UTF-8 "$home/locales/ja_JP.UTF-8"
  make_prefix
  wineserver --wait
  touch "$home/ready"
}

start_wine() {
  require micromamba
  apt_install wine wine64 binutils-mingw-w64-x86-64 locales python3-venv
  require wine
  # From outside the checkout, so that its source cannot stand in for what was built.
  cd "$scratch"
  mkdir -p "$home"
  exec {in_use}>"$home/in-use"
  flock --shared "$in_use"
  [ -e "$home/ready" ] || make_home
}

# The last script to leave stops Wine's server, and any program that is still running under it.
leave_wine() {
  [ -n "${in_use:-}" ] || return 0
  flock --unlock "$in_use"
  if flock --nonblock "$in_use"; then
    wineserver --kill 2>/dev/null || true
    flock --unlock "$in_use"
  fi
}
