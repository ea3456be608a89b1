#pragma once

#include "core/edit/Piece.h"
#include "core/edit/Toolbox.h"

namespace defilade {

/// Puts down the piece that it holds.
class StampTool : public Tool {
public:
    StampTool();

    static StampTool& in(const Toolbox& toolbox);

    const std::optional<Piece>& piece() const { return m_piece; }
    void hold(Piece piece) { m_piece = std::move(piece); }
    /// Where its north-west cell goes.
    static Cell cornerFor(const Document& piece, const Pointer& pointer);

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override;
    Outline preview(ToolContext context, const Pointer& pointer) const override;

private:
    std::optional<Piece> m_piece;
};

/// Move and stamp.
Tools pasteTools();

Carrying carryingOf(const ToolSettings& settings);
/// Drags the marked area or the selected structures. Null if there are none.
std::unique_ptr<Drag> dragChosen(ToolContext context, const Pointer& start);

} // namespace defilade
