#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace whorl {

/// Another program, found on the PATH and run without a shell, that reads what is written to it.
/// Its failure is thrown with the last line that it printed. Unless it has finished, the destructor kills it.
class Subprocess {
public:
    /// The arguments start with the program's name. What it prints goes into the log.
    Subprocess(std::vector<std::string> arguments, std::filesystem::path log);
    ~Subprocess();
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;

    void write(std::string_view bytes);
    /// Ends its input and waits for it.
    void finish();

private:
    std::string name_;
    std::filesystem::path log_;
    pid_t process_ = 0;
    int input_ = -1;
};

}  // namespace whorl
