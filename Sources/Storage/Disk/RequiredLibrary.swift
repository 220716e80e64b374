import LateLoading
import Layout

extension LateLibrary {
    package func require() throws(Failure) {
        guard load() else { throw Failure(FileCause.missing(soname)) }
    }
}
