#pragma once

#include <string_view>

namespace whorl::cli {

/// Opens whorl-NAME.so, which stays open, and finds a symbol in it.
void* loadFromModule(std::string_view name, const char* symbol);

}  // namespace whorl::cli
