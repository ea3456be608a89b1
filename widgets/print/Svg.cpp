#include "widgets/print/Svg.h"

#include "core/io/Files.h"
#include "core/io/export/Printable.h"
#include "core/terrain/Error.h"
#include "widgets/cartography/CoverWash.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QSvgGenerator>
#include <QXmlStreamWriter>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Svg)
};

using Attributes = QList<std::pair<QString, QString>>;

/// An id for scripts and a name for people.
std::pair<QString, QString> namesOf(Plate::Ink ink)
{
    return std::array<std::pair<QString, QString>, 11>{{{"contours", Text::tr("Contours")},
                                                        {"ways", Text::tr("Roads and tracks")},
                                                        {"structures", Text::tr("Structures")},
                                                        {"hexsides", Text::tr("Hexsides and hex terrain")},
                                                        {"overlay", Text::tr("Overlay")},
                                                        {"hexes", Text::tr("Hex grid")},
                                                        {"centre-dots", Text::tr("Centre dots")},
                                                        {"contour-labels", Text::tr("Contour labels")},
                                                        {"hex-numbers", Text::tr("Hex numbers")},
                                                        {"names", Text::tr("Place names")},
                                                        {"markers", Text::tr("Markers")}}}[int(ink)];
}

QString number(double value)
{
    return QString::number(value, 'g', 9);
}

/// Qt's generator knows nothing of layers or clipping, so it draws each layer alone, and that is copied in.
class SvgFile {
public:
    explicit SvgFile(QIODevice& out) : m_xml(&out) { m_xml.writeStartDocument(); }

    void open(const QString& name, const Attributes& attributes = {})
    {
        m_xml.writeCharacters("\n");
        m_xml.writeStartElement(name);
        for (const auto& [key, value] : attributes)
            m_xml.writeAttribute(key, value);
    }

    void close() { m_xml.writeEndElement(); }
    void addText(const QString& name, const QString& text) { m_xml.writeTextElement(name, text); }
    void finish() { m_xml.writeEndDocument(); }

    void add(const QString& name, const Attributes& attributes)
    {
        open(name, attributes);
        close();
    }

    void openLayer(const QString& id, const QString& name, const Attributes& attributes = {})
    {
        open("g",
             attributes + Attributes{{"id", id}, {"inkscape:groupmode", "layer"}, {"inkscape:label", name}});
    }

    void addImage(QRectF box, const QImage& image)
    {
        QBuffer png;
        image.save(&png, "PNG");
        add("image", {{"x", number(box.x())},
                      {"y", number(box.y())},
                      {"width", number(box.width())},
                      {"height", number(box.height())},
                      {"preserveAspectRatio", "none"},
                      {"xlink:href", "data:image/png;base64," + png.data().toBase64()}});
    }

    void record(const std::function<void(QPainter&)>& draw)
    {
        QBuffer drawing;
        QSvgGenerator generator;
        generator.setOutputDevice(&drawing);
        QPainter painter(&generator);
        draw(painter);
        painter.end();
        copy(drawing.data());
    }

private:
    /// The generator opens a group at each change of pen or brush, and most of them stay empty.
    void copy(const QByteArray& drawing)
    {
        QXmlStreamReader in(drawing);
        in.setNamespaceProcessing(false);
        in.readNextStartElement();
        std::optional<QXmlStreamAttributes> group;
        const auto start = [&](const QString& name, const QXmlStreamAttributes& attributes) {
            open(name);
            for (const QXmlStreamAttribute& attribute : attributes) {
                const QString key = attribute.qualifiedName().toString();
                const QString value = attribute.value().toString();
                if (key == "font-family" && name == "text")
                    m_xml.writeAttribute(key, '\'' + value +
                                                  (value.contains("Serif") && !value.contains("Sans")
                                                       ? "', serif"
                                                       : "', sans-serif"));
                else if (!(key.startsWith("font-") && name == "g") && !value.isEmpty())
                    m_xml.writeAttribute(key, value);
            }
        };
        for (int depth = 0; in.readNext() != QXmlStreamReader::Invalid && depth >= 0;) {
            if (in.isStartElement() &&
                (in.name() == u"title" || in.name() == u"desc" || in.name() == u"defs")) {
                in.skipCurrentElement();
            } else if (in.isStartElement()) {
                if (group)
                    start("g", *std::exchange(group, {}));
                if (in.name() == u"g")
                    group = in.attributes();
                else
                    start(in.name().toString(), in.attributes());
                ++depth;
            } else if (in.isEndElement()) {
                if (!std::exchange(group, {}) && depth > 0)
                    close();
                --depth;
            } else if (in.isCharacters() && !in.isWhitespace()) {
                m_xml.writeCharacters(in.text().toString());
            }
        }
        if (in.hasError())
            throw Error(Text::tr("a layer can't be written as SVG: %1").arg(in.errorString()));
    }

    QXmlStreamWriter m_xml;
};

/// Each cover is a shape in its own colour, and that shape again in its pattern.
void addCovers(SvgFile& svg, const Subject& subject, const Plate& plate, Progress& progress)
{
    const MapScale& scale = plate.scale();
    const Patterns patterns(scale);
    const Catalogue& catalogue = subject.map.catalogue();
    for (const auto& [code, rings] : coverOutlines(subject.map, scale, progress, 0.4)) {
        const CoverType& cover = catalogue[code];
        const QString id = "cover-" + QString::number(int(code));
        QString steps;
        for (const QPolygonF& ring : rings) {
            steps += 'M';
            for (const QPointF point : ring)
                steps += QString::number(point.x(), 'f', 1) + ',' + QString::number(point.y(), 'f', 1) + ' ';
            steps += 'z';
        }
        svg.openLayer(id, printable(displayName(cover.name)));
        svg.open("g", {{"fill", colourOf(cover.colour).name()}});
        svg.add("path", {{"id", id + "-shape"}, {"fill-rule", "evenodd"}, {"d", steps}});
        svg.close();
        if (cover.pattern > Pattern::Track) {
            const QString period = number(patterns.period());
            svg.open("pattern", {{"id", id + "-pattern"},
                                 {"patternUnits", "userSpaceOnUse"},
                                 {"width", period},
                                 {"height", period}});
            svg.addImage(QRectF(0, 0, patterns.period(), patterns.period()),
                         patterns.inked(cover.pattern, inkFor(cover.colour)));
            svg.close();
            svg.add("use", {{"xlink:href", '#' + id + "-shape"},
                            {"fill", "url(#" + id + "-pattern)"},
                            {"stroke", inkFor(cover.colour).name()},
                            {"stroke-opacity", number(edgeOf(cover, scale))},
                            {"stroke-linejoin", "round"},
                            {"stroke-width", number(scale.pixelsPerPoint)}});
        }
        svg.close();
    }
}

void addLayers(SvgFile& svg, const Sheets& sheets, Progress& progress)
{
    const Subject& subject = sheets.subject();
    // Lines are as exact at any resolution, so long as symbols are drawn; the shading is soft, and needs
    // little.
    PrintSetup setup = sheets.setup();
    setup.dotsPerInch = std::clamp(1.3 * pointsPerInch / setup.pointsPerCell(), 300.0, limits::mostDots);
    const Plate plate(subject, setup);
    const QRectF window = sheets.windowOn(0);
    const QRect pixels = plate.bounds().toAlignedRect();
    const auto layer = [&](const QString& id, const QString& name, const std::function<void()>& fill) {
        svg.openLayer(id, name,
                      {{"transform", "translate(" + number(window.x()) + ' ' + number(window.y()) +
                                         ") scale(" + number(1 / plate.pixelsPerMillimetre()) + ')'},
                       {"clip-path", "url(#map-edge)"}});
        fill();
        svg.close();
    };
    const Attributes whole{{"width", number(plate.bounds().width())},
                           {"height", number(plate.bounds().height())}};
    svg.open("clipPath", {{"id", "map-edge"}});
    svg.add("rect", whole);
    svg.close();

    layer("cover", Text::tr("Cover"), [&] {
        svg.add("rect",
                whole +
                    Attributes{{"fill", colourOf(subject.map.catalogue()[CoverCode::Open].colour).name()}});
        addCovers(svg, subject, plate, progress);
    });
    layer("relief", Text::tr("Shading and height tints"), [&] {
        PrintSetup soft = setup;
        soft.dotsPerInch = std::min(150.0, 3000 * inch.value / std::max(window.width(), window.height()));
        soft.extras.setFlag(Extra::Margin, false);
        const Plate shading(subject, soft);
        const QRect all = shading.bounds().toAlignedRect();
        svg.addImage({{}, QSizeF(all.size()) * (setup.dotsPerInch / soft.dotsPerInch)},
                     shading.landform(all));
        progress.advance(0.2);
    });
    for (const Plate::Ink ink : plate.inks()) {
        layer(namesOf(ink).first, namesOf(ink).second,
              [&] { svg.record([&](QPainter& painter) { plate.draw(painter, pixels, ink); }); });
        progress.advance(0.4 / double(plate.inks().size()));
    }
    if (setup.extras.testFlag(Extra::Margin)) {
        svg.openLayer("margin", Text::tr("Title and legend"));
        svg.record(
            [&](QPainter& painter) { sheets.drawSurround(painter, 0, plate, {{}, sheets.pageSize()}); });
        svg.close();
    }
}

} // namespace

void writeSvg(const Sheets& sheets, const QString& path, Progress& progress)
{
    const QString width = number(sheets.pageSize().width());
    const QString height = number(sheets.pageSize().height());
    concerning(path, [&] {
        writeFile(path, [&](QIODevice& file) {
            SvgFile svg(file);
            svg.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                             {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                             {"xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape"},
                             {"width", width + "mm"},
                             {"height", height + "mm"},
                             {"viewBox", "0 0 " + width + ' ' + height}});
            svg.addText("title", sheets.subject().title);
            svg.addText("desc", sheets.subject().credits());
            svg.openLayer("paper", Text::tr("Paper"));
            svg.add("rect", {{"width", width}, {"height", height}, {"fill", "#ffffff"}});
            svg.close();
            addLayers(svg, sheets, progress);
            svg.finish();
        });
    });
}

} // namespace defilade
