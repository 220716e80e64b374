import CSystem

/// Gives the system back the memory that has been freed.
func returnFreeMemory() { malloc_trim(0) }

/// Makes all threads share one heap, the only kind that can be given back whole. Call it before there are others.
package func keepMemoryTogether() { mallopt(M_ARENA_MAX, 1) }
