#pragma once

#include <functional>
#include <string_view>

/// All that the program and the HTTP module know of each other.
namespace whorl::explorer {

/// Hands the next bytes of an answer to whoever asked. False once they have gone.
using Send = std::function<bool(std::string_view bytes)>;

struct Site {
    /// A file of the page by its name. Empty if there is none.
    std::function<std::string_view(std::string_view name)> file;
    /// Called on many threads at once. It must not throw.
    std::function<void(std::string_view topic, std::string_view question, const Send& send)> answer;
    /// Called once, as soon as a browser may connect.
    std::function<void(int port)> listening;
};

}  // namespace whorl::explorer

/// Serves the site on the loopback address for ever; port 0 is any free one. Returns errno if it cannot.
extern "C" int whorlServe(const whorl::explorer::Site& site, int port);
