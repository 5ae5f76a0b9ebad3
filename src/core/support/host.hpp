#pragma once

#include <functional>

/// What the core needs of the system that it runs on. It only declares these. A build links one set of them:
/// system/host.cpp for Linux and macOS, or else bare/host.cpp or one of its own.
namespace whorl {

/// How many threads a job gets if it asks for so many. 0 asks for the cores that the process may use.
int threadsFor(int wanted);

/// Starts a task that does not throw, and returns a function that waits for it. It is called only where threadsFor()
/// gives more than one.
std::function<void()> startThread(std::function<void()> task);

/// The bytes that this process can take before the machine or its control group would kill it.
double memoryBeforeKill();

/// The bytes that this process holds, or 0 if the system does not say.
double memoryInUse();

/// As memoryBeforeKill(), but also within the process's own limit, past which an allocation merely fails.
double availableMemory();

}  // namespace whorl
