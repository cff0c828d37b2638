# Bash completion for nodescope. Where it offers nothing, the shell offers files.
_nodescope() {
  local word=$2 previous=$3 words=
  if [[ $word == -* ]]; then
    words='--game --map --scale --up --help --version'
  elif [[ $previous == --up ]]; then
    words='y z'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _nodescope nodescope
