#pragma once

class QMenu;

namespace llab {

class Board;

/// What can be asked about the one part that is selected.
void addInquiries(QMenu& menu, Board& board);

} // namespace llab
