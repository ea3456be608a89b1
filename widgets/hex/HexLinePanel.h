#pragma once

#include "core/hex/HexBoard.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTextEdit;

namespace defilade {

class LiveBoard;

/// The hex sight line's ends, its profile, and its ruling explained.
class HexLinePanel : public QWidget {
    Q_OBJECT

public:
    explicit HexLinePanel(LiveBoard& board);

private:
    struct EndFields {
        HexEnd HexLine::* end;
        QLineEdit* name;
        QComboBox* floor;
    };

    EndFields makeEndFields(HexEnd HexLine::* end, const QString& label);
    void takeName(const EndFields& fields);
    void alterLine(const QString& title, const std::function<void(std::optional<HexLine>&)>& alter);
    void refresh();

    LiveBoard& m_board;
    QWidget* m_controls;
    std::array<EndFields, 2> m_ends{};
    QLabel* m_verdict;
    QTextEdit* m_explanation;
};

} // namespace defilade
