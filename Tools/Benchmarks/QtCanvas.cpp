// The benchmark's yardstick: the same cards in a QGraphicsView, with photos decoded on every core at the size shown.
//
//     QtCanvas CARD LEFT TOP WIDTH    fills the screen; two fingers turn and stretch the element "held"
//     QtCanvas CARD OUT.png           exports
#include <QtConcurrent>
#include <QtWidgets>

static QRectF boxOf(const QJsonValue &element) {
    const QJsonValue size = element["transform"]["size"];
    const QSizeF sides(size["width"].toDouble(), size["height"].toDouble());
    return QRectF(QPointF(-sides.width() / 2, -sides.height() / 2), sides);
}

// Each photo once, as large as its largest use.
static QHash<QString, QPixmap> decodePhotos(const QJsonArray &elements, const QDir &folder, double scale) {
    QMap<QString, QSize> wanted;
    for (const QJsonValue element : elements) {
        const QString source = element["source"].toString();
        if (!source.isEmpty()) wanted[source] = wanted[source].expandedTo((boxOf(element).size() * scale).toSize());
    }
    const QStringList names = wanted.keys();
    const QList<QImage> images = QtConcurrent::blockingMapped(names, [&](const QString &name) -> QImage {
        QImageReader reader(folder.filePath(name));
        reader.setScaledSize(wanted.value(name));
        return reader.read();
    });
    QHash<QString, QPixmap> photos;
    for (qsizetype index = 0; index < names.size(); ++index) photos[names[index]] = QPixmap::fromImage(images[index]);
    return photos;
}

static QGraphicsItem *makeItem(const QJsonValue &element, const QHash<QString, QPixmap> &photos) {
    const QRectF box = boxOf(element);
    if (element["type"] == "shape") {
        auto *item = new QGraphicsEllipseItem(box);
        item->setPen(Qt::NoPen);
        item->setBrush(QColor(element["fill"].toString()));
        return item;
    }
    if (element["type"] == "text") {
        auto *item = new QGraphicsSimpleTextItem(element["text"].toString());
        QFont font(element["font"].toString());
        font.setPixelSize(qRound(element["fontSize"].toDouble()));
        item->setFont(font);
        item->setBrush(QColor(element["color"].toString()));
        item->setTransform(QTransform::fromTranslate(-item->boundingRect().width() / 2, -item->boundingRect().height() / 2));
        return item;
    }
    auto *item = new QGraphicsPixmapItem(photos[element["source"].toString()]);
    item->setTransformationMode(Qt::SmoothTransformation);
    item->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
    item->setOffset(-QRectF(item->pixmap().rect()).center());
    item->setTransform(QTransform::fromScale(box.width() / item->pixmap().width(), box.height() / item->pixmap().height()));
    return item;
}

struct PinchView : QGraphicsView {
    QGraphicsItem *held = nullptr;
    QTransform start;
    QLineF landing;

    bool viewportEvent(QEvent *event) override {
        if (event->type() != QEvent::TouchBegin && event->type() != QEvent::TouchUpdate) return QGraphicsView::viewportEvent(event);
        const QList<QEventPoint> fingers = static_cast<QTouchEvent *>(event)->points();
        if (fingers.size() != 2) return true;
        const QTransform toScene = viewportTransform().inverted();
        const QLineF span(toScene.map(fingers[0].position()), toScene.map(fingers[1].position()));
        if (landing.isNull()) landing = span, start = held->transform();
        const double scale = span.length() / landing.length();
        QTransform motion = QTransform::fromTranslate(span.x1(), span.y1());
        motion.rotate(span.angleTo(landing)).scale(scale, scale).translate(-landing.x1(), -landing.y1());
        held->setTransform(start * motion);
        return true;
    }
};

int main(int count, char **words) {
    QApplication application(count, words);
    QFile file(words[1]);
    if (!file.open(QFile::ReadOnly)) return 1;
    const QJsonValue card = QJsonDocument::fromJson(file.readAll()).object();
    const QSizeF size(card["size"]["width"].toDouble(), card["size"]["height"].toDouble());
    const QRectF paper(QPointF(-size.width() / 2, -size.height() / 2), size);
    const double scale = count == 5 ? atof(words[4]) / size.width() : 1;
    const QJsonArray elements = card["pages"][0]["elements"].toArray();
    const QHash<QString, QPixmap> photos = decodePhotos(elements, QFileInfo(file).dir(), scale);

    QGraphicsScene scene(paper);
    PinchView view;
    scene.addRect(paper, Qt::NoPen, QColor(card["pages"][0]["background"].toString()));
    for (const QJsonValue element : elements) {
        QGraphicsItem *item = makeItem(element, photos);
        const QJsonValue place = element["transform"];
        QTransform placement = QTransform::fromTranslate(place["offset"]["x"].toDouble(), place["offset"]["y"].toDouble());
        item->setTransform(item->transform() * placement.rotate(place["rotation"].toDouble()));
        item->setOpacity(element["opacity"].toDouble(1));
        scene.addItem(item);
        if (element["id"] == "held") view.held = item;
    }

    const QPainter::RenderHints smooth = QPainter::Antialiasing | QPainter::SmoothPixmapTransform;
    if (count == 3) {
        QImage picture(size.toSize(), QImage::Format_RGB32);
        QPainter painter(&picture);
        painter.setRenderHints(smooth);
        scene.render(&painter);
        painter.end();
        return picture.save(words[2]) ? 0 : 1;
    }
    const QRect screen = application.primaryScreen()->geometry();
    view.setScene(&scene);
    view.setRenderHints(smooth);
    view.setFrameShape(QFrame::NoFrame);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.scale(scale, scale);
    view.setSceneRect(QRectF(paper.topLeft() - QPointF(atof(words[2]), atof(words[3])) / scale, QSizeF(screen.size()) / scale));
    view.viewport()->setAttribute(Qt::WA_AcceptTouchEvents);
    view.setGeometry(screen);
    view.show();
    return application.exec();
}
