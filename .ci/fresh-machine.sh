# Sets this shell up as a machine with only Debian's Python and pip, and nothing installed yet.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin"
ln -s /usr/bin/python3 "$scratch/bin/python3"
rm -rf .uv
# The README's commands put uv in .uv, and later steps use that one.
export PATH="$scratch/bin:$PWD/.uv/bin:$PATH"
export UV_PYTHON=/usr/bin/python3 UV_PROJECT_ENVIRONMENT="$scratch/venv" UV_LOCKED=true
unset VIRTUAL_ENV PYTHONPATH

# Prints the README's command for sh that has these words in it.
readme_command() { grep -m 1 "^python3 .*$1" README.md; }
