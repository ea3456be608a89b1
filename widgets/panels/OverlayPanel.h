#pragma once

#include "core/edit/Session.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace defilade {

/// Which overlay is shown, and those of its settings that apply.
class OverlayPanel : public QWidget {
    Q_OBJECT

public:
    explicit OverlayPanel(Session& session);

private:
    QWidget* addRow(const QString& label, const QList<QWidget*>& fields);
    void applySettings();
    void applyScope();
    void refresh();

    Session& m_session;
    QComboBox* m_kind;
    QComboBox* m_other;
    QCheckBox* m_spotting;
    QSpinBox* m_range;
    QSpinBox* m_width;
    QSpinBox* m_facing;
    QComboBox* m_watchers;
    QSpinBox* m_spacing;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    QLabel* m_note;
    QWidget* m_otherRow;
    QWidget* m_rangeRow;
    QWidget* m_sectorRow;
    QWidget* m_watchersRow;
    QWidget* m_spacingRow;
    QWidget* m_progressRow;
};

} // namespace defilade
