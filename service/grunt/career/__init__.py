"""An orc between fights: rolled, equipped and levelled up."""
