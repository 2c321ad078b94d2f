package game

// cache keeps what is slow to make. Past its limit, if it has one, it starts afresh: resizing a window asks for new sizes without end.
type cache[K comparable, V any] struct {
	limit int
	made  map[K]V
}

func (c *cache[K, V]) get(key K, build func() V) V {
	value, known := c.made[key]
	if !known {
		if c.made == nil || len(c.made) == c.limit {
			c.made = map[K]V{}
		}
		value = build()
		c.made[key] = value
	}
	return value
}
