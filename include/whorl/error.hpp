#pragma once

#include <stdexcept>

namespace whorl {

/// The job could not be done. The message is one line that names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The request itself is wrong, so no work was started.
class UsageError : public Error {
public:
    using Error::Error;
};

/// A search reached its limit. What it had found by then is right.
class SearchEnded : public Error {
public:
    using Error::Error;
};

}  // namespace whorl
