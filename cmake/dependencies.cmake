# What the library links. The installed package includes this file too.
find_package(Threads REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(whorl_isal REQUIRED IMPORTED_TARGET GLOBAL libisal)
pkg_check_modules(whorl_cairo REQUIRED IMPORTED_TARGET GLOBAL cairo fontconfig)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)

set(whorl_core_dependencies Threads::Threads fmt::fmt hwy::hwy)
set(whorl_dependencies ${whorl_core_dependencies} PNG::PNG ZLIB::ZLIB PkgConfig::whorl_isal PkgConfig::whorl_cairo
    tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json)
