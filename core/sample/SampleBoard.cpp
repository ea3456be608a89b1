#include "core/sample/SampleBoard.h"

#include "core/hex/HexBoard.h"

namespace defilade {

void addSampleBoard(Document& sample)
{
    HexBoard board = HexBoard::preset(HexPreset::Tcs, sample.terrain());
    // The valley is gentle, and has more to show in bands of half the usual height.
    board.thresholds.levelHeight = 10_m;
    board.thresholds.levelZero = 110_m;
    sample.setPart(board);
}

} // namespace defilade
