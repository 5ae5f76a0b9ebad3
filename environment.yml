name: whorl
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - cairo
  - catch2
  - cli11
  - fmt
  - fontconfig
  - font-ttf-dejavu-sans-mono
  - fonts-conda-forge
  - isa-l
  - libhwy
  - libpng
  - tomlplusplus
  - zlib
  - nodejs # for npm, which fetches the deep-zoom viewer
  # Cairo's pkg-config file names these.
  - expat
  - glib
  - xorg-xorgproto
