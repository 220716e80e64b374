import CImaging
import Foundation

/// What makes a PDF in a press's inks PDF/X-4: its output intent and its metadata.
struct PressDeclaration {
    let press: Press
    let title: String

    func add(to file: PDFFile) {
        let profile = file.stream(press.profile)
        profile["N"] = file.value("4")
        let intents = file.value("[<< /Type /OutputIntent /S /GTS_PDFX >>]")
        let intent = intents.items[0]
        intent["OutputConditionIdentifier"] = file.text(press.isUsual ? "FOGRA39" : "Custom")
        if press.isUsual { intent["RegistryName"] = file.text("http://www.color.org") }
        intent["Info"] = file.text(press.name)
        intent["DestOutputProfile"] = profile
        file.root["OutputIntents"] = intents

        let now = Date().formatted(.iso8601)
        let title = String(
            title.unicodeScalars.filter {
                $0.properties.generalCategory != .control && !$0.properties.isNoncharacterCodePoint
            })
        for key in ["CreationDate", "ModDate"] { file.info[key] = file.text("D:" + now.filter(\.isNumber) + "Z") }
        for key in ["Creator", "Producer"] { file.info[key] = file.text("Cards") }
        file.info["Title"] = file.text(title)
        file.info["Trapped"] = file.name("False")
        file.info["GTS_PDFXVersion"] = file.text("PDF/X-4")

        let metadata = file.stream(Data(xmp(title: title, now: now).utf8), isPacked: false)
        metadata["Type"] = file.name("Metadata")
        metadata["Subtype"] = file.name("XML")
        file.root["Metadata"] = metadata
    }

    private func xmp(title: String, now: String) -> String {
        let escaped = g_markup_escape_text(title, -1)
        defer { g_free(escaped) }
        let id = "uuid:" + UUID().uuidString.lowercased()
        return """
            <?xpacket begin="\u{FEFF}" id="W5M0MpCehiHzreSzNTczkc9d"?>
            <x:xmpmeta xmlns:x="adobe:ns:meta/">
            <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
            <rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
              xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/"
              xmlns:pdf="http://ns.adobe.com/pdf/1.3/" xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/">
            <dc:format>application/pdf</dc:format>
            <dc:title><rdf:Alt><rdf:li xml:lang="x-default">\(escaped.map { String(cString: $0) } ?? "")</rdf:li></rdf:Alt></dc:title>
            <xmp:CreateDate>\(now)</xmp:CreateDate>
            <xmp:ModifyDate>\(now)</xmp:ModifyDate>
            <xmp:MetadataDate>\(now)</xmp:MetadataDate>
            <xmp:CreatorTool>Cards</xmp:CreatorTool>
            <xmpMM:DocumentID>\(id)</xmpMM:DocumentID>
            <xmpMM:InstanceID>\(id)</xmpMM:InstanceID>
            <xmpMM:VersionID>1</xmpMM:VersionID>
            <xmpMM:RenditionClass>default</xmpMM:RenditionClass>
            <pdf:Producer>Cards</pdf:Producer>
            <pdf:Trapped>False</pdf:Trapped>
            <pdfxid:GTS_PDFXVersion>PDF/X-4</pdfxid:GTS_PDFXVersion>
            </rdf:Description>
            </rdf:RDF>
            </x:xmpmeta>
            <?xpacket end="w"?>
            """
    }
}
