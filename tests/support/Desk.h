#pragma once

#include "core/edit/Toolbox.h"
#include "tests/support/TestMaps.h"

namespace defilade::test {

/// A map and the tools, without a window.
struct Desk {
    Session session;
    Toolbox toolbox{session};
    std::optional<Offer> offer; ///< the latest

    explicit Desk(Document map) : session(std::move(map))
    {
        resize(1);
        QObject::connect(&session, &Session::offered, [this](const Offer& made) { offer = made; });
    }

    template <typename Alter>
    void alter(const Alter& change)
    {
        ToolSettings settings = toolbox.settings();
        change(settings);
        toolbox.setSettings(settings);
    }

    void resize(int cells)
    {
        alter([&](ToolSettings& settings) { settings.brushCells = cells; });
    }

    void turn(const QString& knob, double value)
    {
        alter([&](ToolSettings& settings) { settings.knobs[knob] = value; });
    }

    /// One drag along the path.
    void use(const QString& tool, const std::vector<Cell>& path, Qt::KeyboardModifiers modifiers = {})
    {
        toolbox.choose(tool);
        toolbox.press({centreOf(path[0]), modifiers});
        for (const Cell cell : path)
            toolbox.move({centreOf(cell), modifiers});
        toolbox.release();
    }

    /// A click on each, and Enter.
    void click(const QString& tool, const std::vector<Cell>& points)
    {
        toolbox.choose(tool);
        for (const Cell cell : points) {
            toolbox.move({centreOf(cell)});
            toolbox.press({centreOf(cell)});
            toolbox.lift();
        }
        toolbox.release();
    }

    const Document& map() const { return session.document(); }
    QStringList letters() const { return lettersOf(session.terrain()); }
    Decimetres ground(Cell cell) const { return session.terrain().groundAt(cell); }
    CoverCode cover(Cell cell) const { return session.terrain().coverAt(cell); }

    int count(CoverCode code) const
    {
        int cells = 0;
        map().size().bounds().forEach([&](Cell cell) { cells += cover(cell) == code ? 1 : 0; });
        return cells;
    }
};

inline Document plain(int side)
{
    return Document(Layers::flat({side, side}, 1000_dm));
}

} // namespace defilade::test
