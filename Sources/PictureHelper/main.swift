import CSystem
import Glibc
import PictureWire

// Cards starts this once, with a channel as its standard input. It makes a copy of itself for each channel that it is
// sent, and the copies open pictures. They have from the start whatever decoders it has loaded.

signal(SIGCHLD, SIG_IGN)
Limits.prepare()
guard let control = Descriptor(STDIN_FILENO).map(Channel.init) else { exit(1) }
while let message = control.receive() {
    Decoder.loadThoseInDemand()
    guard let socket = message.files.first, cards_fork() == 0 else { continue }
    // In the place of the first, which would otherwise stay open after this process's parent had gone.
    dup2(socket.number, STDIN_FILENO)
    Worker(channel: control).serve()
    _exit(0)
}
