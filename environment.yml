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
  - font-ttf-dejavu-sans-mono # despite its name, this holds DejaVu Sans
  - isa-l
  - libhwy
  - libpng
  - nlohmann_json
  - pango
  - utfcpp
  - cpp-httplib
  - tomlplusplus
  - zlib
  # For the Python package and its tests.
  - python
  - pybind11
  - numpy
  - pytest
  # Cairo's pkg-config file names these.
  - expat
  - freetype
  - glib
  - xorg-xorgproto
