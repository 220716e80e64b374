import CDecoding

/// An element of a document that libxml2 has read, and that somebody else keeps alive.
struct XMLNode {
    enum Side {
        case before, after
    }

    let handle: xmlNodePtr

    var name: String { String(cString: handle.pointee.name) }
    var parent: XMLNode? { handle.pointee.parent.map(XMLNode.init) }

    /// Editors keep notes in namespaces of their own, which nothing draws.
    var isSVG: Bool {
        handle.pointee.ns?.pointee.href.map { String(cString: $0) == "http://www.w3.org/2000/svg" } ?? true
    }

    /// This element and those inside it, in the order that they are written.
    var descendants: [XMLNode] {
        var all: [XMLNode] = []
        var waiting = [handle]
        while let next = waiting.popLast() {
            all.append(XMLNode(handle: next))
            var child = xmlLastElementChild(next)
            while let found = child {
                waiting.append(found)
                child = xmlPreviousElementSibling(found)
            }
        }
        return all
    }

    var text: String { XMLNode.take(xmlNodeGetContent(handle)) ?? "" }

    /// An attribute, in whichever namespace.
    subscript(attribute: String) -> String? { XMLNode.take(xmlGetProp(handle, attribute)) }

    func set(_ attributes: [String: String?]) {
        for (name, value) in attributes {
            while let old = xmlHasProp(handle, name), old.pointee.type == XML_ATTRIBUTE_NODE { xmlRemoveProp(old) }
            if let value { xmlSetProp(handle, name, value) }
        }
    }

    /// Makes an element in this one's namespace, and puts it beside this one.
    @discardableResult
    func add(_ name: String, _ attributes: [String: String?], at side: Side) -> XMLNode {
        let node = XMLNode(handle: xmlNewNode(handle.pointee.ns, name))
        node.set(attributes)
        _ = side == .before ? xmlAddPrevSibling(handle, node.handle) : xmlAddNextSibling(handle, node.handle)
        return node
    }

    private static func take(_ text: UnsafeMutablePointer<xmlChar>?) -> String? {
        defer { free(text) }
        return text.map { String(cString: $0) }
    }
}
