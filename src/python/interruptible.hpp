#pragma once

#include <pybind11/pybind11.h>

#include <atomic>
#include <future>

#include "whorl/execution.hpp"

namespace whorl::python {

/// Runs work without the GIL, until it ends or a signal handler raises. Python handles signals only on its main
/// thread, and a job may report its progress from any other, so the work gets a thread and the caller keeps watch.
class Interruptible {
public:
    explicit Interruptible(int threads = 0)
        : execution_{.threads = threads,
                     .progress =
                         [this](std::string_view, double) {
                             if (cancelled_) throw Cancelled();
                         },
                     .note =
                         [](std::string_view message) {
                             const pybind11::gil_scoped_acquire gil;
                             pybind11::module_::import("logging").attr("getLogger")("whorl").attr("warning")(message);
                         }} {}

    /// The work takes an Execution, which it may keep for later runs.
    template <typename Work>
    std::invoke_result_t<Work, const Execution&> operator()(const Work& work) {
        const pybind11::gil_scoped_release released;
        auto result = std::async(std::launch::async, [&] { return work(execution_); });
        while (result.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            const pybind11::gil_scoped_acquire gil;
            if (PyErr_CheckSignals() == 0) continue;
            cancelled_ = true;
            throw pybind11::error_already_set();  // the future then waits for the work to stop
        }
        return result.get();
    }

private:
    struct Cancelled : std::exception {};

    std::atomic<bool> cancelled_ = false;
    Execution execution_;
};

}  // namespace whorl::python
