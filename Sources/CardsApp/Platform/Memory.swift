import CSDL2

/// Gives the system back the memory that has been freed.
nonisolated func returnFreeMemory() { malloc_trim(0) }
