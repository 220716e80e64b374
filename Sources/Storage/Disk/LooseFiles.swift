import Layout

/// Picture files named by their own paths.
package struct LooseFiles: Media {
    package init() {}

    package func path(of source: String) throws(Failure) -> String { source }
}
