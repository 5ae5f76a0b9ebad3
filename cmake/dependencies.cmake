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

set(whorl_dependencies Threads::Threads PNG::PNG ZLIB::ZLIB fmt::fmt hwy::hwy PkgConfig::whorl_isal
    PkgConfig::whorl_cairo tomlplusplus::tomlplusplus)
