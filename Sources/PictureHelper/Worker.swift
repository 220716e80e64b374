import CDecoding
import Glibc
import PictureWire

/// Does the jobs that come over one channel, one after another, until Cards closes it.
struct Worker {
    let channel: Channel

    func serve() {
        while let reply = answerNext(), channel.send(reply.bytes) { malloc_trim(0) }
    }

    /// Answers and ends, from where no error can be thrown.
    static func giveUp(_ fault: PictureFault) -> Never {
        let reply = Reply.failed(fault).bytes
        send(STDIN_FILENO, reply, reply.count, Int32(MSG_NOSIGNAL))
        _exit(1)
    }

    private func answerNext() -> Reply? {
        guard let message = channel.receive(), let request = Request(message.bytes), message.files.count == 2 else {
            return nil
        }
        setpriority(Int32(PRIO_PROCESS.rawValue), 0, request.niceness)
        Limits.impose(request.allowance)
        do {
            return try perform(request.job, on: message.files[0], into: message.files[1])
        } catch {
            return .failed(error)
        }
    }

    private func perform(_ job: Request.Job, on input: Descriptor, into output: Descriptor) throws(PictureFault)
        -> Reply
    {
        switch job {
        case .describe:
            if let photo = try openPhoto(input) { return .described(photo.facts) }
            return .described(try Drawing.describe(input, preview: Mapping(Request.previewSize, in: output)))
        case .decode(let shrink, let size):
            guard let photo = try openPhoto(input) else { throw .notAPicture }
            try photo.decode(shrink: shrink, into: Mapping(size, in: output))
        case .recode:
            guard let photo = try VipsPhoto(input) else { throw .notAPicture }
            try photo.recipe(shrink: 1).write(as: .jpeg, dpi: nil, to: output)
        case .findSubject(let shrink):
            guard let photo = try VipsPhoto(input) else { throw .notAPicture }
            var subject = try photo.subject(shrink: shrink)
            guard write(output.number, &subject, MemoryLayout.size(ofValue: subject)) > 0 else { throw .crashed }
        case .draw(let placement, let size): try Drawing(input).draw(at: placement, on: Mapping(size, in: output))
        case .drawPDF: try Drawing(input).writePDF(to: output)
        case .redrawSVG: try Drawing(input).writeSVG(to: output)
        case .encode(let encoding, let size, let bands, let dpi):
            try Vips(Mapping(size, in: input), bands: bands).write(as: encoding, dpi: dpi, to: output)
        }
        return .done
    }
}

/// A file in shared memory, seen as pixels.
final class Mapping {
    let buffer: PixelBuffer
    private let length: Int

    init(_ size: Extent, in file: Descriptor) throws(PictureFault) {
        length = size.width * size.height * 4
        guard ftruncate(file.number, length) == 0,
            let memory = mmap(nil, length, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE, file.number, 0),
            memory != MAP_FAILED
        else { throw .crashed }
        buffer = PixelBuffer(memory, width: size.width, height: size.height)
    }

    deinit { munmap(buffer.pixels, length) }
}
