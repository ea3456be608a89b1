#include "core/edit/hex/HexTools.h"
#include "core/edit/hex/LiveBoard.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(HexTools)
};

/// Moves one end from hex to hex, on its own floor wherever there is one.
class EndDrag : public Drag {
public:
    /// `ifClicked` is the line for as long as the pointer hasn't left its first hex.
    EndDrag(const QString& title, LiveBoard& board, HexLine line, HexEnd HexLine::* end, HexLine ifClicked)
        : Drag(title), m_board(board), m_line(line), m_end(end), m_ifClicked(ifClicked)
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        const std::optional<Hex> hex = m_board.hexAt(pointer.at);
        if (!hex || (!m_hasMoved && *hex == (m_line.*m_end).hex))
            return;
        m_hasMoved = true;
        HexLine line = m_line;
        line.*m_end = m_board.survey()->map().clamped({*hex, (m_line.*m_end).floor});
        show(line);
    }

    void finish() override
    {
        if (!m_hasMoved)
            show(m_ifClicked);
    }

private:
    void show(HexLine line)
    {
        m_board.amend([&](HexBoard& board) { board.line = line; });
    }

    LiveBoard& m_board;
    HexLine m_line;
    HexEnd HexLine::* m_end;
    HexLine m_ifClicked;
    bool m_hasMoved = false;
};

class HexSightTool : public Tool {
public:
    explicit HexSightTool(LiveBoard& board)
        : Tool({hexSightToolId, Text::tr("Hex sight line"),
                Text::tr("Drag from the viewer's hex to the target's, or drag either end. Click an end to "
                         "change its floor."),
                "Y"}),
          m_board(board)
    {
    }

    std::unique_ptr<Drag> press(ToolContext, const Pointer& pointer) override
    {
        if (!m_board.board())
            m_board.alter(Text::tr("Show hex board"), [](HexBoard&) {});
        const std::optional<Hex> hex = m_board.hexAt(pointer.at);
        if (!hex)
            return nullptr;
        const std::optional<HexReading>& reading = m_board.reading();
        for (const auto end : {&HexLine::to, &HexLine::from})
            if (reading && (reading->line.*end).hex == *hex)
                return std::make_unique<EndDrag>(Text::tr("Move hex sight line"), m_board, reading->line, end,
                                                 onNextFloor(reading->line, end));
        // A click moves the viewer, and leaves any target where it is.
        const HexLine fresh{{*hex}, {*hex}};
        const bool hasTarget = reading && reading->ruling.range > 0;
        return std::make_unique<EndDrag>(Text::tr("Draw hex sight line"), m_board, fresh, &HexLine::to,
                                         hasTarget ? HexLine{{*hex}, reading->line.to} : fresh);
    }

    Outline preview(ToolContext, const Pointer& pointer) const override
    {
        const std::optional<Hex> hex = m_board.hexAt(pointer.at);
        return hex ? m_board.survey()->frame().outlineOf(*hex) : Outline();
    }

private:
    HexLine onNextFloor(HexLine line, HexEnd HexLine::* which) const
    {
        // While there is no target, the viewer is all that shows.
        const bool isLone = line.from == line.to;
        HexEnd& end = line.*which;
        const HexFace face = m_board.survey()->map()[end.hex];
        if (hexRuleSet(m_board.board()->rules).hasFloors)
            end.floor = end.floor < face.highestFloor() ? end.floor + 1 : face.lowestFloor();
        return isLone ? HexLine{end, end} : line;
    }

    LiveBoard& m_board;
};

} // namespace

std::unique_ptr<Tool> hexSightTool(LiveBoard& board)
{
    return std::make_unique<HexSightTool>(board);
}

} // namespace defilade
