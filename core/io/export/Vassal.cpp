#include "core/io/export/Vassal.h"

#include "core/io/Archive.h"
#include "core/io/export/Printable.h"

#include <QVariant>
#include <QXmlStreamWriter>

namespace defilade {
namespace {

/// From 3.5 on, VASSAL looks for `buildFile.xml`; the version in `moduledata` tells it to.
constexpr auto vassalVersion = "3.6.0";
constexpr auto moduleVersion = "1.0";
constexpr auto imageName = "board.png";

using Attributes = QList<std::pair<QString, QVariant>>;

/// Each element of a build file is named for the Java class that it makes.
class BuildFile {
public:
    BuildFile()
    {
        m_xml.setAutoFormatting(true);
        m_xml.writeStartDocument();
    }

    void open(const QString& name, const Attributes& attributes = {})
    {
        m_xml.writeStartElement("VASSAL.build." + name);
        for (const auto& [key, value] : attributes)
            m_xml.writeAttribute(key, value.toString());
    }

    void close() { m_xml.writeEndElement(); }

    void add(const QString& name, const Attributes& attributes = {})
    {
        open(name, attributes);
        close();
    }

    QByteArray finish()
    {
        m_xml.writeEndDocument();
        return m_bytes;
    }

private:
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

/// VASSAL's hexes stand in columns, the odd ones half a hex further along. A sideways grid swaps x and y
/// before anything else, so its origin is given swapped too.
void addGrid(BuildFile& file, const VassalBoard& board)
{
    const bool isSideways = std::abs(board.nextRow.x()) > std::abs(board.nextRow.y());
    const auto upright = [&](QPointF point) { return isSideways ? point.transposed() : point; };
    const double columnStep = upright(board.nextHex).x();
    const double rowStep = upright(board.nextRow).y();
    const auto tidy = [](double length) { return std::round(std::abs(length) * 1e9) / 1e9; };
    const double dx = tidy(columnStep);
    const double dy = tidy(rowStep);
    const QPoint origin = upright(board.origin).toPoint();
    file.open("module.map.boardPicker.board.HexGrid", {{"sideways", isSideways},
                                                       {"x0", origin.x()},
                                                       {"y0", origin.y()},
                                                       {"dx", dx},
                                                       {"dy", dy},
                                                       {"snapTo", true},
                                                       {"edgesLegal", false},
                                                       {"cornersLegal", false},
                                                       {"visible", false},
                                                       {"dotsVisible", false},
                                                       {"color", "0,0,0"}});

    // Descending numbers count down from a figure of VASSAL's own, which divides each side of the picture by
    // the pitch of the other.
    const HexNumbering& names = board.numbering;
    const auto acrossFrom = int(std::floor(board.size.width() / dy + 0.5));
    const auto downFrom = int(std::floor(board.size.height() / dx + 0.5));
    const bool columnsDescend = columnStep < 0;
    const bool rowsDescend = (rowStep < 0) != names.rowsRunUp;
    using enum HexNumbering::Style;
    file.add("module.map.boardPicker.board.mapgrid.HexGridNumbering",
             {{"first", "H"},
              {"sep", names.style == Dotted ? "." : ""},
              {"hType", names.style == Lettered ? "A" : "N"},
              {"hLeading", names.style == Digits ? 1 : 0},
              {"hOff", names.column - (columnsDescend ? isSideways ? downFrom : acrossFrom : 0)},
              {"hDescend", isSideways ? rowsDescend : columnsDescend},
              {"vType", "N"},
              {"vLeading", names.style == Lettered ? 0 : 1},
              {"vOff", names.row - (rowsDescend ? isSideways ? acrossFrom : downFrom : 0)},
              {"vDescend", isSideways ? columnsDescend : rowsDescend},
              {"stagger", names.nextColumnIsHigher != (rowStep < 0)},
              {"locationFormat", (names.style == Dotted ? names.sheet : QString()) + "$gridLocation$"},
              {"visible", false},
              {"fontSize", 9},
              {"color", "0,0,0"}});
    file.close();
}

QByteArray buildFileOf(const QString& title, const QString& credits, const VassalBoard& board)
{
    BuildFile file;
    file.open("GameModule", {{"name", title},
                             {"description", credits},
                             {"version", moduleVersion},
                             {"VassalVersion", vassalVersion},
                             {"nextPieceSlotId", 0}});
    for (const QString name : {"BasicCommandEncoder", "Documentation", "PlayerRoster", "GlobalOptions"})
        file.add("module." + name);
    // These names reach VASSAL's reports, which may be HTML, so they are never the user's.
    file.open("module.Map", {{"mapName", "Main Map"}, {"allowMultiple", false}, {"launch", false}});
    file.open("module.map.BoardPicker");
    file.open("module.map.boardPicker.Board",
              {{"name", "Board"}, {"image", imageName}, {"reversible", false}});
    addGrid(file, board);
    file.close();
    file.close();
    // A map that is read from a file gets none of these unasked.
    for (const QString name : {"StackMetrics", "ForwardToKeyBuffer", "Scroller", "ForwardToChatter",
                               "MenuDisplayer", "MapCenterer", "StackExpander", "PieceMover", "KeyBufferer",
                               "ImageSaver", "CounterDetailViewer", "Zoomer"})
        file.add("module.map." + name);
    file.add("module.map.LOS_Thread", {{"threadName", "LOS"},
                                       {"label", "LOS"},
                                       {"iconName", "/images/thread.gif"},
                                       {"snapStart", true},
                                       {"snapEnd", true},
                                       {"drawRange", true},
                                       {"scale", 0}, // so that the range is the grid's, in hexes
                                       {"hideCounters", false},
                                       {"threadColor", "200,0,0"}});
    return file.finish();
}

QByteArray moduleDataOf(const QString& title, const QString& credits)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("data");
    xml.writeAttribute("version", "1");
    xml.writeTextElement("version", moduleVersion);
    xml.writeTextElement("VassalVersion", vassalVersion);
    xml.writeTextElement("description", credits);
    xml.writeTextElement("name", title);
    xml.writeEndDocument();
    return bytes;
}

/// Java's labels take text that starts with `<html>` for markup.
QString asLabel(const QString& text)
{
    const QString line = printable(text);
    return line.startsWith("<html", Qt::CaseInsensitive) ? QChar(0x2060) + line : line;
}

} // namespace

HexNumbering numberingForVassal(HexNumbering numbering, HexRect hexes)
{
    // VASSAL pads a column and a row each on its own, so past 99 they need a point between them.
    const int most = std::max({numbering.columnOf({hexes.right - 1, 0}), numbering.rowOf({1, hexes.top}),
                               numbering.rowOf({0, hexes.top}), numbering.rowOf({1, hexes.bottom - 1})});
    if (numbering.style == HexNumbering::Style::Digits && most > 99) {
        numbering.style = HexNumbering::Style::Dotted;
        numbering.sheet.clear();
    }
    return numbering;
}

QByteArray packVassalModule(const QString& title, const QString& credits, const VassalBoard& board,
                            const QByteArray& png)
{
    return packArchive({{"buildFile.xml", buildFileOf(asLabel(title), asLabel(credits), board)},
                        {"moduledata", moduleDataOf(asLabel(title), asLabel(credits))},
                        {QStringLiteral("images/") + imageName, png, false}});
}

} // namespace defilade
