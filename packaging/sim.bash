# Bash completion for sim. The flags and the examples come from the program itself.

_sim_offer() {
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@")
}

_sim() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} subcommand=
  if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} =~ ^(run|render|check|examples)$ ]]; then
    subcommand=${COMP_WORDS[1]}
  fi
  COMPREPLY=()
  case $previous in
    --out) _sim_offer -f -- "$word"; return 0 ;;
    --up) _sim_offer -W 'y z' -- "$word"; return 0 ;;
    --set | --threads | --frames | --skip | --scale | --track | --size | --fps | --compare | --plots) return 0 ;;
    --device) _sim_offer -W "$(sim render --devices | cut -d' ' -f1)" -- "$word"; return 0 ;;
  esac
  if [[ $word == -* ]]; then
    _sim_offer -W "$(sim ${subcommand:+"$subcommand"} --help | grep -oE -- '--[a-z-]+')" -- "$word"
    return 0
  fi

  ((COMP_CWORD == 1)) && _sim_offer -W 'run render check examples' -- "$word"
  if [[ $subcommand != examples ]]; then
    _sim_offer -d -- "$word"
    local extension
    for extension in cloth json obj stl ply gltf glb fbx dae; do _sim_offer -f -X "!*.$extension" -- "$word"; done
  fi
  # With nothing typed, the examples would bury the user's own files.
  if [[ -n $word || $subcommand == examples ]]; then
    _sim_offer -W "$(sim examples | cut -d' ' -f1)" -- "$word"
  fi
  return 0
}

complete -o filenames -F _sim sim
